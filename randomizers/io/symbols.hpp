#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "randomizers/core/randomizer.hpp"

// Symbols as people write them. Whatever is wrong throws BadInput.
namespace drought {

/// "RGB" is three names, and so is "red, green blue".
std::vector<std::string> names_in(std::string_view text);

/// The alphabet of these names. If they are those of `usual` in some order, it is that one.
Alphabet alphabet_of(const std::vector<std::string>& names, const Alphabet& usual);

Symbol read_symbol(const Alphabet& alphabet, std::string_view name);
/// Reads "IIJL" or "red, red, blue", in any case.
std::vector<Symbol> read_symbols(const Alphabet& alphabet, std::string_view text);
/// The same, as a set that is not empty.
SymbolSet read_set(const Alphabet& alphabet, std::string_view text);

/// `rule` is as in "the game plays only tetrominoes".
void require_alphabet(const Randomizer& randomizer, const Alphabet& alphabet,
                      std::string_view rule);

}  // namespace drought
