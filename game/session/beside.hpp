#pragma once

#include "game/match/score_chart.hpp"
#include "game/match/seat.hpp"

namespace drought {

/// The right-hand game of two, which is always the bot's, and the chart of both.
struct Beside {
  LiveGame live;
  ScoreChart chart;
  /// Whether it has ended and been given to the keeper.
  bool filed = false;
  std::shared_ptr<const std::string> failure_told;
};

}  // namespace drought
