#pragma once

#include "game/bot/human_limits.hpp"
#include "game/bot/style.hpp"

namespace drought::bot {

/// How the bot plays.
struct Options {
  /// The paces on offer, in pieces a second.
  static constexpr std::array paces{0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0};

  Style style = Style::stack;
  /// At a pace of 0 the bot never drops a piece, and leaves that to gravity.
  double pace = 2;
  // The rest apply under classic rules.
  HumanLimits limits;
  /// If this is set, the bot takes every piece to be as likely as any other.
  bool ignores_odds = false;
};

}  // namespace drought::bot
