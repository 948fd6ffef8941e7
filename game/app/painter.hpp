#pragma once

#include "game/app/layout.hpp"
#include "game/lessons/tour.hpp"
#include "game/screen/effects.hpp"
#include "game/session/session.hpp"

namespace drought {

/// The game on screen: its well, cards and heading.
void draw_game(Canvas& canvas, const Layout& layout, Session& session, const Tour& tour,
               const Settings& settings, const Effects& effects);

}  // namespace drought
