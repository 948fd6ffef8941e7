#pragma once

#include "game/screens/parts/feedback.hpp"
#include "game/views/layout.hpp"
#include "game/lessons/tour.hpp"
#include "game/views/effects.hpp"
#include "game/session/session.hpp"

namespace drought {

/// The game on screen: its well, cards and heading.
void draw_game(Canvas& canvas, const Layout& layout, Session& session, const Tour& tour,
               const Settings& settings, const Effects& effects);

/// The same for two side by side, with their scores.
void draw_two_games(Canvas& canvas, const Layout& layout, Session& session,
                    const Settings& settings, const Feedback& feedback);

}  // namespace drought
