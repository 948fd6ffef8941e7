#pragma once

#include <vector>

#include "randomizers/figures/figures.hpp"

// With loot, people care about the rare symbols. Figures that pool all the symbols then describe
// little but the commonest.
namespace drought {

/// Returns the symbols from the rarest to the commonest, and then those that are never dealt.
std::vector<Symbol> rarest_first(const Figures& figures);

/// Returns the share of draws that are any of these symbols.
double frequency_of(const Figures& figures, SymbolSet symbols);

/// Returns true if the symbols are not tetrominoes, and some are much rarer than others.
bool is_loot(const Figures& figures);

/// Returns the symbol that players are likeliest to be waiting for. That is the rarest, unless one
/// that is nearly as rare has a guarantee and the rarest has none, as when a coin flip is lost.
Symbol prize_of(const Figures& figures);

}  // namespace drought
