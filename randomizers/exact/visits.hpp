#pragma once

#include <span>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought {

struct Flow {
  StateId from = 0;
  StateId to = 0;
  double chance = 0;
};

/// How often a walk is expected to stand on each state, given where it may start. The walk ends
/// with whatever chance a state's flows leave over, and must end for certain.
std::vector<double> expected_visits(std::span<const Flow> flows, std::span<const double> start);

}  // namespace drought
