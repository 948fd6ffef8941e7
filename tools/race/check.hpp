#pragma once

#include "tools/race/rules/race.hpp"

namespace drought::race {

/// Throws BadInput for a rule that the board's dice can never call on.
void check_dice(const Board& board);

/// Throws BadInput if the parts do not go together, or if a game may never end.
void check(const Race& race);

}  // namespace drought::race
