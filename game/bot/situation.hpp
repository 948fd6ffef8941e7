#pragma once

#include "game/bot/valuation.hpp"

namespace drought::bot {

/// A Situation is how far a game has come, and how far it may go.
struct Situation {
  bool classic = true;
  std::int64_t level = 0;
  std::int64_t lines = 0;
  /// The level first rises at this many lines, and then every ten. It is empty if it never does.
  std::optional<int> first_rise;
  /// The game's goal or its clock ends it after this many more lines.
  std::optional<std::int64_t> lines_left;
  bool forgives_top_outs = false;

  /// Returns what the present level multiplies a clear's points by.
  std::int64_t multiplier() const { return level + (classic ? 1 : 0); }
};

/// Returns the situation of a game that has no goal.
Situation situation_of(const Rules& rules, bool classic);

/// Returns the terms on which a player with these limits should value a position.
Terms terms_of(const Situation& situation, const HumanLimits& limits);

/// Returns the rows of a well that lie under `height`, as the bots see them. The lowest `garbage`
/// of them are garbage.
Board board_of(const Well& well, int height = Well::visible, int garbage = 0);

}  // namespace drought::bot
