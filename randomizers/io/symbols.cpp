#include "randomizers/io/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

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
  if (name.empty()) throw BadInput(tr("a symbol's name is empty"));
  if (words_in(name) != std::vector{name}) {
    throw BadInput(tr("the symbol {symbol} has a space, a comma or a control character in it",
                      in_quotes(name)));
  }
  if (characters(name) > longest_name) {
    throw BadInput(tr_n("the symbol {symbol} is longer than the limit of {count} character",
                        "the symbol {symbol} is longer than the limit of {count} characters",
                        longest_name, in_quotes(name)));
  }
}

void add_draws(const Alphabet& alphabet, const std::string& word, std::vector<SymbolSet>& draws) {
  const bool is_a_name = alphabet.find_name(alphabet.separator().empty() ? "/" : word).has_value();
  if (!is_a_name && word.find('/') != std::string::npos) {
    draws.push_back(read_set(alphabet, joined(split(word, '/'))));
    return;
  }
  for (const Symbol symbol : read_symbols(alphabet, word)) draws.push_back(SymbolSet().set(symbol));
}

std::vector<std::string> names_of(const Alphabet& alphabet, SymbolSet set) {
  std::vector<std::string> names;
  for (int symbol = 0; symbol < alphabet.size(); ++symbol) {
    if (set[symbol]) names.push_back(alphabet.name(symbol));
  }
  return names;
}

/// Returns all of a set's names but the last as one item, which is cut short, and then the last.
std::vector<std::string> short_list(const Alphabet& alphabet, SymbolSet set) {
  std::vector<std::string> names = names_of(alphabet, set);
  if (names.size() < 2) return names;
  return {shortened(joined(std::span(names).first(names.size() - 1)), 40), names.back()};
}

}  // namespace

std::vector<std::string> names_in(std::string_view text) {
  const std::vector<std::string> words = words_in(text);
  return words.size() == 1 ? each_character(words[0]) : words;
}

Alphabet alphabet_of(const std::vector<std::string>& names, const Alphabet& usual) {
  if (names.size() < 2 || names.size() > max_symbols) {
    throw BadInput(tr_n("there must be from 2 to {count} symbols, not {given}",
                        "there must be from 2 to {count} symbols, not {given}", max_symbols,
                        names.size()));
  }
  std::set<std::string> seen;
  for (const std::string& name : names) {
    check_name(name);
    if (!seen.insert(lower_case(name)).second)
      throw BadInput(tr("the symbol {symbol} is given twice", in_quotes(name)));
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
      tr("{text} is not one of {symbols}", in_quotes(name), shortened(alphabet.spell_set(), 120)));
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
  if (set.none())
    throw BadInput(tr("name at least one of {symbols}", shortened(alphabet.spell_set(), 120)));
  return set;
}

std::vector<SymbolSet> read_draws(const Alphabet& alphabet, std::string_view text) {
  std::vector<SymbolSet> draws;
  const std::vector<std::string> words = words_in(text);
  for (auto word = words.begin(); word != words.end(); ++word) {
    // A count's mark is an x or a times sign, and a blank may follow it.
    const std::string mark = each_character(*word).at(0);
    std::string digits = word->substr(mark.size());
    const bool is_a_symbol =
        alphabet.find_name(alphabet.separator().empty() ? mark : *word).has_value();
    if (is_a_symbol || draws.empty() || (lower_case(mark) != "x" && mark != "\u00D7")) {
      add_draws(alphabet, *word, draws);
    } else {
      if (digits.empty() && word + 1 != words.end()) digits = *++word;
      const SymbolSet repeated = draws.back();
      draws.resize(
          draws.size() - 1 + parse_count(tr("a count of draws"), digits, 0, max_draws_read),
          repeated);
    }
    if (draws.size() > max_draws_read)
      throw BadInput(tr("these draws pass the limit of {limit}", max_draws_read));
  }
  return draws;
}

std::string draws_text(const Alphabet& alphabet, std::span<const SymbolSet> draws) {
  std::vector<std::string> words;
  words.reserve(draws.size());
  for (const SymbolSet draw : draws) words.push_back(joined(names_of(alphabet, draw), "/"));
  const bool all_known =
      std::ranges::all_of(draws, [](SymbolSet draw) { return draw.count() == 1; });
  return with_runs_counted(joined(words, all_known ? alphabet.separator() : " "));
}

std::string with_runs_counted(const std::string& spelt) {
  const std::vector<std::string> names = split(spelt, ' ');
  std::vector<std::string> runs;
  for (auto first = names.begin(); first != names.end();) {
    const auto end =
        std::find_if(first, names.end(), [&](const std::string& name) { return name != *first; });
    runs.push_back(end - first > 1 ? fmt::format("{} x{}", *first, end - first) : *first);
    first = end;
  }
  return joined(runs);
}

std::string any_of_text(const Alphabet& alphabet, SymbolSet set) {
  return or_list(short_list(alphabet, set));
}

std::string all_of_text(const Alphabet& alphabet, SymbolSet set) {
  return and_list(short_list(alphabet, set));
}

std::string_view noun_for_a_draw(const Alphabet& alphabet) {
  if (alphabet == tetrominoes) return "piece";
  const bool numbers = alphabet.spell_set().find_first_not_of("0123456789 ") == std::string::npos;
  return numbers || alphabet.separator().empty() ? "draw" : "pull";
}

void require_alphabet(const Randomizer& randomizer, const Alphabet& alphabet,
                      std::string_view rule) {
  if (randomizer.alphabet() == alphabet) return;
  // Translators: {rule} is a whole clause, such as "the game plays only tetrominoes".
  throw BadInput(tr("{rule}, and {randomizer} deals {symbols}", rule, in_quotes(randomizer.name()),
                    shortened(randomizer.alphabet().spell_set(), 40)));
}

}  // namespace drought
