#pragma once

#include "randomizers/exact/piece_view.hpp"

namespace drought {

/// A hit chain is a Chain with only these two symbols. It deals a hit for whatever is wanted.
inline constexpr Symbol hit_symbol = 0;
inline constexpr Symbol miss_symbol = 1;

/// Returns the smallest hit chain that deals as the view does from the distribution `start`. States
/// that give every future of hits and misses the same chance become one, so a loot table forgets
/// the timers of its other drops. Throws OutOfReach if the view is too large.
Chain lumped(const PieceView& view, const PieceView::Mass& start);

}  // namespace drought
