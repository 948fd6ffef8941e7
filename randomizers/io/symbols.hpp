#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "randomizers/core/randomizer.hpp"

// These functions read symbols as people write them. Whatever is wrong throws BadInput.
namespace drought {

/// Splits text into names. "RGB" is three names, and so is "red, green blue".
std::vector<std::string> names_in(std::string_view text);

/// Returns the alphabet of these names, or `usual` if it has the same names in any order.
Alphabet alphabet_of(const std::vector<std::string>& names, const Alphabet& usual);

Symbol read_symbol(const Alphabet& alphabet, std::string_view name);
/// Reads "IIJL" or "red, red, blue", in any case.
std::vector<Symbol> read_symbols(const Alphabet& alphabet, std::string_view text);
/// Reads symbols as read_symbols() does, into a set that must not be empty.
SymbolSet read_set(const Alphabet& alphabet, std::string_view text);

/// Reads symbols as read_symbols() does, but a count may follow one, as in "miss x20, hit". Each
/// draw is a set, since "common/rare" stands for a draw that was either.
std::vector<SymbolSet> read_draws(const Alphabet& alphabet, std::string_view text);
/// Returns draws as read_draws() takes them.
std::string draws_text(const Alphabet& alphabet, std::span<const SymbolSet> draws);
inline constexpr std::size_t max_draws_read = 100'000;
/// Counts the runs in spelt symbols, so that "miss miss miss hit" gives "miss x3, hit". Letters
/// that are not spaced stay as they are.
std::string with_runs_counted(const std::string& spelt);

/// These name a set's symbols, as in "J, L or T" and "J, L and T".
std::string any_of_text(const Alphabet& alphabet, SymbolSet set);
std::string all_of_text(const Alphabet& alphabet, SymbolSet set);
/// Returns what one draw is called: a "piece" of Tetris, a "pull" of named drops, or a "draw".
std::string_view noun_for_a_draw(const Alphabet& alphabet);

/// Refuses a randomizer with other symbols. `rule` says why, as in "the game plays only
/// tetrominoes".
void require_alphabet(const Randomizer& randomizer, const Alphabet& alphabet,
                      std::string_view rule);

}  // namespace drought
