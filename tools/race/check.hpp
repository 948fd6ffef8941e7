#pragma once

#include "tools/race/race.hpp"

namespace drought::race {

/// Throws BadInput if the parts do not go together, or if a game may never end.
void check(const Race& race);

}  // namespace drought::race
