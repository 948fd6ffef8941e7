#pragma once

#include "randomizers/exact/hit_chain.hpp"
#include "randomizers/exact/wait_time.hpp"

namespace drought {

struct UntilFigures {
  WaitTime draws;
  /// The fewest draws that can be enough. It is empty if none are.
  std::optional<std::uint64_t> min;
  /// The most draws that anyone can need. It is empty if there is no limit.
  std::optional<std::uint64_t> max;
  /// This is the size of the chain that the question came down to.
  std::uint32_t states = 0;
};

/// Returns the exact distribution of the draws until the goal, or nothing if there are too many
/// states. Throws ImpossibleDraw, and OutOfReach if the answer would take too long.
std::optional<UntilFigures> solve(const Randomizer& randomizer, const UntilQuestion& question);

}  // namespace drought
