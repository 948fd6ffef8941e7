#pragma once

#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought {

/// Returns the sets of states that are never left once entered.
std::vector<std::vector<StateId>> closed_classes(const Chain& chain);

/// Returns the share of an endless game that is spent in each state. Bags are periodic, so this is
/// solved for, not iterated. A chain with several closed classes is averaged over them.
std::vector<double> long_run(const Chain& chain);

}  // namespace drought
