#include "randomizers/core/alphabet.hpp"

#include <utf8.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace drought {
namespace {

char capital_of(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

bool is_plain_letter(const std::string& name) {
  return name.size() == 1 &&
         ((name[0] >= 'A' && name[0] <= 'Z') || (name[0] >= '0' && name[0] <= '9'));
}

}  // namespace

Alphabet Alphabet::named(const std::vector<std::string>& names) {
  constexpr std::string_view stand_ins = "ABCDEFGHIJKLMNOPQRSTUVWXYZ012345";
  Alphabet(std::string(names.size(), 'A')).checked_size();
  const bool plain = std::ranges::all_of(names, is_plain_letter);
  std::string letters(stand_ins.substr(0, names.size()));
  for (std::size_t i = 0; plain && i < names.size(); ++i) letters[i] = names[i][0];

  // The names are kept for good, since a copy of an alphabet may outlive its randomizer.
  static std::mutex keeping;
  static std::map<std::vector<std::string>, std::string> kept;
  const std::scoped_lock lock(keeping);
  const auto& [kept_names, kept_letters] = *kept.try_emplace(names, letters).first;
  Alphabet alphabet(kept_letters);
  if (!plain) alphabet.names_ = &kept_names;
  alphabet.spaced_ = std::ranges::any_of(names, [](const std::string& name) {
    return !utf8::is_valid(name) || utf8::distance(name.begin(), name.end()) != 1;
  });
  return alphabet;
}

int Alphabet::checked_size() const {
  if (size() >= 1 && size() <= max_symbols) return size();
  throw BadInput("an alphabet must have from 1 to " + std::to_string(max_symbols) +
                 " letters, not " + std::to_string(size()));
}

std::optional<Symbol> Alphabet::find_name(std::string_view given) const {
  for (int symbol = 0; symbol < size(); ++symbol) {
    if (std::ranges::equal(name(symbol), given, {}, capital_of, capital_of)) return symbol;
  }
  return std::nullopt;
}

std::string Alphabet::spell(std::span<const Symbol> symbols) const {
  std::string text;
  if (!names_) {
    text.resize(symbols.size());
    std::ranges::transform(symbols, text.begin(), [this](Symbol symbol) { return letter(symbol); });
    return text;
  }
  for (const Symbol symbol : symbols) (text += text.empty() ? "" : separator()) += name(symbol);
  return text;
}

std::string Alphabet::spell_set(SymbolSet symbols) const {
  std::vector<Symbol> members;
  for (int symbol = 0; symbol < size(); ++symbol) {
    if (symbols[symbol]) members.push_back(symbol);
  }
  return spell(members);
}

const Alphabet& hole_columns() {
  static const Alphabet columns =
      Alphabet::named({"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"});
  return columns;
}

}  // namespace drought
