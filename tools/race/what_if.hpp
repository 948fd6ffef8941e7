#pragma once

#include "tools/race/race.hpp"

namespace drought::race {

/// How a mean length is found: exactly if `games` is 0.
struct Method {
  std::uint64_t games = 0;
  Seed seed = 0;
  int threads = 0;
};

struct WhatIf {
  int square = 0;
  /// The mean length with that square made plain; empty if a game might then never end.
  std::optional<Estimate> mean_rounds;
};

/// The special squares, those that change the length most first. If interrupted, only some of them.
std::vector<WhatIf> what_if(const Race& race, double mean_rounds, const Method& method);

}  // namespace drought::race
