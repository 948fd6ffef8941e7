#pragma once

#include <span>
#include <stdexcept>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// This is thrown when the equations are too ill-conditioned to solve.
class SolverFailure : public std::runtime_error {
 public:
  SolverFailure() : std::runtime_error(tr("the exact solver did not converge")) {}
};

struct Flow {
  /// A flow that leads here ends the walk.
  static constexpr StateId out = UINT32_MAX;

  StateId from = 0;
  StateId to = 0;
  double chance = 0;
};

/// Returns how often a random walk is expected to visit each state, given where it may start. A
/// state's flows add up to 1, or it has none and ends the walk. The walk must end for certain.
std::vector<double> expected_visits(std::span<const Flow> flows, std::span<const double> start);

/// Moments are the mean of some lengths, and the mean of their squares.
struct Moments {
  double mean = 0;
  double square = 0;
};

/// Returns the moments of the number of states that such a walk visits, weighted by `start`.
Moments moments_of_walk(std::span<const Flow> flows, std::span<const double> start);

}  // namespace drought
