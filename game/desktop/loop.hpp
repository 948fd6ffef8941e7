#pragma once

#include "game/screens/screens.hpp"
#include "game/views/window.hpp"

namespace drought {

/// From now on SIGINT, SIGTERM and SIGHUP end the loop, so that the game can be saved.
void catch_signals();

/// Runs frames until the player quits or a signal comes. It sleeps while nothing moves. However it
/// ends, all that can be saved is, and it returns whether that was everything.
bool run_loop(const Window& window, Screens& screens, bool recall);

}  // namespace drought
