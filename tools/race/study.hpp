#pragma once

#include "tools/race/what_if.hpp"

namespace drought::race {

/// What is asked of a race, beyond its summary.
struct Questions {
  bool landings = false;
  bool what_if = false;
  /// For the share of games that last so many rounds; 0 if it is not asked.
  std::uint64_t at_least = 0;
};

/// One race, and what has been found out about it. That comes in two parts, since a solution is of
/// no use until it is whole, while a simulation that is interrupted still has figures to give.
struct Study {
  /// The board as the user named it.
  std::string source;
  Race race;
  Method method;
  Questions asked;

  /// Empty if it was interrupted before the first game.
  std::optional<Summary> summary;
  /// How many games the landings are of, if they were sampled.
  std::uint64_t landing_games = 0;
  /// Empty if it is out of reach, or nobody wins.
  std::optional<Estimate> tail;
  std::vector<WhatIf> what_if;
  /// What the reader should know of how it went.
  std::vector<std::string> notes;

  /// Solves it if that is wanted and possible, and otherwise sets the number of games. Throws
  /// BadInput for what cannot be done.
  void solve_or_plan();
  /// Plays those games, and the what-ifs.
  void play();

  bool exact() const { return method.games == 0; }
  /// The source, cut to fit a heading. Its end is kept, where two paths most often differ.
  std::string label() const;
};

}  // namespace drought::race
