#include "game/bot/situation.hpp"

namespace drought::bot {
namespace {

/// Where a piece falls this many rows between two taps, it cannot be got to the walls.
constexpr double hopeless_speed = 4.5;
/// A sound stack still yields about this many lines there.
constexpr int lines_at_hopeless_speed = 12;
/// The stack must suit a faster level from this many lines before it begins.
constexpr int lines_of_warning = 4;
/// The stake is par for the rest of the game, but for no more than this many lines.
constexpr std::int64_t most_lines_at_stake = 150;

std::int64_t level_after(const Situation& situation, std::int64_t more_lines) {
  if (!situation.first_rise) return situation.level;
  return situation.level + level_rises(situation.lines + more_lines, *situation.first_rise) -
         level_rises(situation.lines, *situation.first_rise);
}

}  // namespace

Situation situation_of(const Rules& rules, bool classic) {
  const RuleOptions& options = rules.options();
  Situation situation{.classic = classic,
                      .level = rules.field().level,
                      .lines = rules.field().lines,
                      .forgives_top_outs = options.forgives_top_outs};
  if (options.levels_rise) situation.first_rise = classic ? first_level_rise(options.level) : 10;
  return situation;
}

Terms terms_of(const Situation& situation, const HumanLimits& limits) {
  const auto is_hopeless = [&](std::int64_t level) {
    return situation.classic &&
           60 / limits.taps_per_second / frames_per_row(level) >= hopeless_speed;
  };
  Terms terms{.lines_left = situation.lines_left.value_or(Terms().lines_left)};
  double multipliers = 0;
  for (std::int64_t line = 0; line < std::min(terms.lines_left, most_lines_at_stake); ++line) {
    const std::int64_t level = level_after(situation, line);
    if (is_hopeless(level)) {
      if (line > 0) terms.lines_left = std::min(terms.lines_left, line + lines_at_hopeless_speed);
      multipliers += lines_at_hopeless_speed * static_cast<double>(level + 1);
      break;
    }
    multipliers += static_cast<double>(situation.multiplier() + level - situation.level);
  }
  if (situation.classic) {
    const std::int64_t soon = level_after(situation, lines_of_warning);
    terms.timing.emplace(limits, is_hopeless(soon) ? situation.level : soon);
  }
  if (!situation.forgives_top_outs)
    terms.stake = terms.tariff().par * multipliers / static_cast<double>(situation.multiplier());
  return terms;
}

Board board_of(const Well& well, int height, int garbage) {
  Board board(Well::width, height, std::min(garbage, height));
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < Well::width && well.row(y) != 0; ++x) {
      if (well.blocked({x, y})) board.fill({x, y});
    }
  }
  return board;
}

}  // namespace drought::bot
