#pragma once

#include "game/bot/human_limits.hpp"
#include "game/bot/search.hpp"
#include "game/bot/style.hpp"

namespace drought::bot {

/// How the bot plays.
struct Options {
  /// The paces on offer, in pieces a second.
  static constexpr std::array paces{0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0};

  Style style = Style::stack;
  /// At a pace of 0 the bot never drops a piece, and leaves that to gravity.
  double pace = 2;
  // The next two apply under classic rules.
  HumanLimits limits;
  /// If this is set, the bot takes every piece to be as likely as any other.
  bool ignores_odds = false;

  // The rest make a weaker opponent.
  /// The bot looks at no more previews than this, and holds only if `holds` is set.
  int previews = max_previews;
  bool holds = true;
  /// The bot fails to notice this many of its moves in 100, as drawn from `seed`.
  int overlooks = 0;
  std::uint64_t seed = 0;
};

/// Returns how the bot plays versus at a level from 1 to 5.
constexpr Options opponent_at(int level, std::uint64_t seed) {
  constexpr std::array<Options, 5> levels{{
      {.pace = 0.5, .previews = 0, .holds = false, .overlooks = 35},
      {.pace = 0.75, .previews = 0, .holds = false, .overlooks = 10},
      {.pace = 1, .previews = 1, .overlooks = 5},
      {.pace = 1.5, .previews = 2},
      {.pace = 3},
  }};
  Options options = levels[level - 1];
  options.seed = seed;
  return options;
}

}  // namespace drought::bot
