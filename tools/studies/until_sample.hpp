#pragma once

#include "randomizers/exact/until.hpp"
#include "tools/jobs/host.hpp"

namespace drought::studies {

inline constexpr std::uint64_t max_players = 100'000'000;

/// An UntilSample is what some simulated players needed, for a question that cannot be solved.
struct UntilSample {
  std::uint64_t players = 0;
  /// A player gives up after this many draws, and then counts as never reaching the goal.
  std::uint64_t patience = 0;
  /// The least and the most are those that were seen.
  UntilFigures seen;
};

/// If `players` is 0, as many play as take a few seconds. No result depends on the threads.
UntilSample sample_until(const Randomizer& randomizer, const UntilQuestion& question, Seed seed,
                         std::uint64_t players, const jobs::Host& host);

}  // namespace drought::studies
