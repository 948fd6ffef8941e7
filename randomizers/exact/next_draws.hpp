#pragma once

#include <vector>

#include "randomizers/core/recipe.hpp"
#include "randomizers/exact/piece_view.hpp"

// These functions follow a kind by its own states, and so need no chain.
namespace drought {

/// A Draw is one way that a step can go: the symbol, the state after it, and its chance.
struct Draw {
  Symbol symbol = 0;
  AnyKind::State state;
  double chance = 0;
};
using Draws = std::vector<Draw>;

Draws draws_from(const AnyKind& kind, const AnyKind::State& state);
Draws opening_draws(const Recipe& recipe);
/// Returns the draws that come next once one of `draws` has dealt such a symbol. There are none if
/// it could not have been dealt.
Draws draws_after(const AnyKind& kind, const Draws& draws, Wanted seen);

}  // namespace drought
