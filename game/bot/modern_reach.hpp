#pragma once

#include <vector>

#include "game/bot/board.hpp"
#include "game/rules/well.hpp"

namespace drought::bot {

/// Returns the places where a new piece can lock under modern rules, with tucks and spins, if it
/// falls `rows_per_tap` before each key. Where gravity is high, that keeps it from climbing a wall.
std::vector<Placement> modern_places(const Well& well, Piece piece, double rows_per_tap);

}  // namespace drought::bot
