#pragma once

#include "tools/race/race.hpp"

namespace drought::race {

/// How a mean length is found: exactly if `games` is 0.
struct Method {
  std::uint64_t games = 0;
  Seed seed = 0;
  int threads = 0;
  /// The user chose it, and so will wait for it.
  bool insisted = false;
};

struct WhatIf {
  enum class Obstacle : std::uint8_t { none, never_ends, too_long, too_large, always_drawn };

  int square = 0;
  /// With that square made plain. It has no mean if there is an obstacle.
  Gist without;
  Obstacle obstacle = Obstacle::none;
};

/// Throws BadInput if what_if() would take minutes, unless the method was insisted on.
void check_what_if(const Race& race, const Method& method);

/// The special squares, those that change the length most first. If interrupted, only some of them.
std::vector<WhatIf> what_if(const Race& race, double mean_rounds, const Method& method);

}  // namespace drought::race
