#pragma once

#include "game/rules/piece.hpp"

namespace drought {

/// Returns the fewest presses that bring a new piece over these cells in an empty well, under
/// modern rules. A press is a tap, a direction held to the wall, or a quarter turn.
int fewest_presses(const Cells& cells);

}  // namespace drought
