#pragma once

#include "randomizers/exact/max_entropy.hpp"
#include "randomizers/exact/promises.hpp"

namespace drought {

/// As max_entropy_table(), within limits on floods and streaks as well. A limit on a set would
/// starve it, so each group's weight is tuned until all the pieces have equal shares. Empty if no
/// weights keep every promise; throws BadInput if the states are too many.
std::vector<AgeChoice> fair_entropy_table(const Promises& promises);

}  // namespace drought
