#pragma once

#include "game/review/review.hpp"
#include "game/views/canvas.hpp"

namespace drought {

/// A review shows this many of a game's worst moves.
inline constexpr std::size_t mistakes_shown = 3;

/// Draws the sums of the luck and of the losses through a game.
void draw_course(Canvas& canvas, const Rect& area, const review::Review& review);

/// Draws that chart, the worst moves beside the better ones, and the review's notes. The move with
/// the index `chosen` stands out. Returns where the moves are.
std::vector<Rect> draw_review(Canvas& canvas, const Rect& area, const review::Review& review,
                              std::size_t chosen);

}  // namespace drought
