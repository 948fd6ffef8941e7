#pragma once

#include "tools/race/rules/race.hpp"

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
  /// In the mean length. If simulated, its interval is wide enough for all of a board's to hold
  /// together 19 times in 20.
  std::optional<Estimate> change;
  /// The simulation cannot tell the change from none.
  bool noise = false;
  /// It is one of the few that change the length most, or much changes the draws, or without it
  /// there is no game.
  bool matters = false;

  /// Whether `without` has any figures.
  bool raced() const { return obstacle == Obstacle::none || obstacle == Obstacle::always_drawn; }
};

/// "may never end"
std::string obstacle_text(WhatIf::Obstacle obstacle);

/// Returns whether what_if() would take at most about 15 seconds, or the method was insisted on.
bool what_if_is_quick(const Race& race, const Method& method);

/// The special squares: those with an obstacle, then by how much they change the length from that
/// of `now`, and last the noise, in the board's order. If interrupted, only some of them.
std::vector<WhatIf> what_if(const Race& race, const Gist& now, const Method& method);

}  // namespace drought::race
