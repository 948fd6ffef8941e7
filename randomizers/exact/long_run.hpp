#pragma once

#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought {

/// Returns the sets of states that are never left once entered.
std::vector<std::vector<StateId>> closed_classes(const Chain& chain);

/// The share of an endless game spent in each state. Bags are periodic, so this is solved for, not
/// iterated. A chain that can settle in several ways is averaged over them.
std::vector<double> long_run(const Chain& chain);

}  // namespace drought
