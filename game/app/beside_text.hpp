#pragma once

#include <string>

#include "game/match/game.hpp"

namespace drought {

bool topped_out(const Game& game);
/// "7-bag leads by 1,200 points". It "wins" once the outcome is settled.
std::string lead_text(const Game& left, const Game& right);
/// "2 pieces a second"
std::string pace_text(double pace);

}  // namespace drought
