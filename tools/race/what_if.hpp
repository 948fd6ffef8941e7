#pragma once

#include "tools/jobs/host.hpp"
#include "tools/race/rules/race.hpp"

namespace drought::race {

/// A race is simulated with this many games, or solved if `games` is 0.
struct Method {
  std::uint64_t games = 0;
  Seed seed = 0;
  /// This is true if the user chose the method, and so will wait for it.
  bool no_time_limit = false;
  /// This asks for what can be found in some hundredths of a second, to show while a board is
  /// edited.
  bool at_once = false;
};

struct WhatIf {
  enum class Obstacle : std::uint8_t { none, never_ends, too_long, too_large, always_drawn };

  int square = 0;
  /// The figures with the square made plain. They have no mean if there is an obstacle.
  KeyFigures without;
  Obstacle obstacle = Obstacle::none;
  /// The change in the mean length. If it is simulated, the interval is wide enough for those of
  /// all the board's squares to hold together 19 times in 20.
  std::optional<Estimate> change;
  /// This is true if the simulation cannot tell the change from none.
  bool noise = false;
  /// A square matters if it is one of the few that change the length most, if it changes the draws
  /// much, or if no game can be won without it.
  bool matters = false;

  /// Returns true if `without` has any figures.
  bool raced() const { return obstacle == Obstacle::none || obstacle == Obstacle::always_drawn; }
};

/// Returns the words for an obstacle, such as "may never end". JSON has the English ones.
std::string obstacle_text(WhatIf::Obstacle obstacle);

/// Returns true if what_if() would take at most about 15 seconds, or there is no time limit.
bool what_if_is_quick(const Race& race, const Method& method);

/// Races the board without each special square in turn. Those with an obstacle come first, then the
/// rest by how much they change the length from `now`, and last the noise, in the board's order. If
/// the host stops it, some squares are missing.
std::vector<WhatIf> what_if(const Race& race, const KeyFigures& now, const Method& method,
                            const jobs::Host& host = {});

}  // namespace drought::race
