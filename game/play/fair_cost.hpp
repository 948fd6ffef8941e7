#pragma once

#include <cstddef>
#include <cstdint>

// What a replay from elsewhere may cost, so that the cost follows its size. A live game keeps
// within both limits, so no game that is played now is ever refused.
namespace drought::fair_cost {

/// Two weeks, and a second for each move.
inline constexpr int idle_days = 14;
constexpr std::int64_t most_ticks(std::size_t moves) {
  return 60 * (idle_days * 86'400 + static_cast<std::int64_t>(moves));
}

/// For the tables of its randomizers: a few seconds, or a handful of the very largest.
constexpr double most_table_steps(std::size_t moves) {
  return 5e9 + 2e5 * static_cast<double>(moves);
}

}  // namespace drought::fair_cost
