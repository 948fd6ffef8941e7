#pragma once

#include "game/match/score_chart.hpp"
#include "game/views/canvas.hpp"

// These views are only for two games side by side. Side 0 is the left.
namespace drought {

/// Either well's randomizer may change, so the colour is the side's.
inline constexpr std::array side_colours{palette::accent, palette::warm};

/// Draws who is playing, what deals to them, and how they are doing.
void draw_standing(Canvas& canvas, const Rect& card, const Game& game, int side,
                   const std::string& player);
/// Draws what stands between the wells in versus: the time, the holes, and what each clear sends.
void draw_versus_card(Canvas& canvas, const Rect& card, const Game& game);

/// Draws both scores against time, with the I droughts and the switches marked.
void draw_score_chart(Canvas& canvas, const Rect& area, const ScoreChart& chart,
                      const Setup& setup);

}  // namespace drought
