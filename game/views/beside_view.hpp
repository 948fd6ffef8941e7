#pragma once

#include "game/match/score_chart.hpp"
#include "game/views/canvas.hpp"

// What two games side by side have that one has not. Side 0 is the left.
namespace drought {

/// Either well's randomizer may change, so the colour is the side's.
inline constexpr std::array side_colours{palette::accent, palette::warm};

/// Who is playing, what deals to them, and how they are doing.
void draw_standing(Canvas& canvas, const Rect& card, const Game& game, int side,
                   const std::string& player);
/// Both scores against time, with the I droughts and the switches marked.
void draw_score_chart(Canvas& canvas, const Rect& area, const ScoreChart& chart,
                      const Setup& setup);

}  // namespace drought
