#include "randomizers/io/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "randomizers/io/text.hpp"

namespace drought {
namespace {

constexpr std::size_t longest_name = 24;

std::vector<std::string> words_in(std::string_view text) {
  std::string spaced = printable(text);
  std::ranges::replace(spaced, ',', ' ');
  std::vector<std::string> words = split(spaced, ' ');
  std::erase(words, "");
  return words;
}

void check_name(const std::string& name) {
  if (name.empty()) throw BadInput("a symbol's name is empty");
  if (words_in(name) != std::vector{name}) {
    throw BadInput(fmt::format("the symbol {} has a space, a comma or a control character in it",
                               in_quotes(name)));
  }
  if (characters(name) > longest_name) {
    throw BadInput(fmt::format("the symbol {} is longer than the limit of {} characters",
                               in_quotes(name), longest_name));
  }
}

}  // namespace

std::vector<std::string> names_in(std::string_view text) {
  const std::vector<std::string> words = words_in(text);
  return words.size() == 1 ? each_character(words[0]) : words;
}

Alphabet alphabet_of(const std::vector<std::string>& names, const Alphabet& usual) {
  if (names.size() < 2 || names.size() > max_symbols) {
    throw BadInput(
        fmt::format("there must be from 2 to {} symbols, not {}", max_symbols, names.size()));
  }
  std::set<std::string> seen;
  for (const std::string& name : names) {
    check_name(name);
    if (!seen.insert(lower_case(name)).second)
      throw BadInput(fmt::format("the symbol {} is given twice", in_quotes(name)));
  }
  const bool same =
      std::ssize(names) == usual.size() && std::ranges::all_of(names, [&](const std::string& name) {
        return usual.find_name(name).has_value();
      });
  return same ? usual : Alphabet::named(names);
}

Symbol read_symbol(const Alphabet& alphabet, std::string_view name) {
  if (const auto found = alphabet.find_name(name)) return *found;
  throw BadInput(
      fmt::format("{} is not one of {}", in_quotes(name), shortened(alphabet.spell_set(), 120)));
}

std::vector<Symbol> read_symbols(const Alphabet& alphabet, std::string_view text) {
  std::vector<Symbol> symbols;
  for (const std::string& word : words_in(text)) {
    for (const std::string& name :
         alphabet.separator().empty() ? each_character(word) : std::vector{word})
      symbols.push_back(read_symbol(alphabet, name));
  }
  return symbols;
}

SymbolSet read_set(const Alphabet& alphabet, std::string_view text) {
  SymbolSet set;
  for (const Symbol symbol : read_symbols(alphabet, text)) set.set(symbol);
  if (set.none()) throw BadInput("name at least one of " + shortened(alphabet.spell_set(), 120));
  return set;
}

void require_alphabet(const Randomizer& randomizer, const Alphabet& alphabet,
                      std::string_view rule) {
  if (randomizer.alphabet() == alphabet) return;
  throw BadInput(fmt::format("{}, and {} deals {}", rule, in_quotes(randomizer.name()),
                             shortened(randomizer.alphabet().spell_set(), 40)));
}

}  // namespace drought
