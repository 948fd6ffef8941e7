#pragma once

#include <span>
#include <stdexcept>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought {

/// The equations were too ill-conditioned to solve.
class SolverFailure : public std::runtime_error {
 public:
  SolverFailure() : std::runtime_error("the exact solver did not converge") {}
};

struct Flow {
  /// A flow that leads here ends the walk.
  static constexpr StateId out = UINT32_MAX;

  StateId from = 0;
  StateId to = 0;
  double chance = 0;
};

/// How often a walk is expected to stand on each state, given where it may start. A state's flows
/// add up to 1, or else it has none and the walk ends there. The walk must end for certain.
std::vector<double> expected_visits(std::span<const Flow> flows, std::span<const double> start);

}  // namespace drought
