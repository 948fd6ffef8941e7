#pragma once

#include <cstddef>
#include <cstdint>

// What a replay from elsewhere may cost, so that the cost follows its size. A live game keeps
// within these limits, so no game that is played now is ever refused.
namespace drought::cost_limits {

/// Two weeks, and a second for each move.
inline constexpr int idle_days = 14;
constexpr std::int64_t most_ticks(std::size_t moves) {
  return 60 * (idle_days * 86'400 + static_cast<std::int64_t>(moves));
}

/// The work for its randomizers' tables: a few seconds'.
constexpr double most_table_steps(std::size_t moves) {
  return 4e9 + 2e5 * static_cast<double>(moves);
}

/// Whether a table of `own` steps may be built after others that took `spent`. Any may while there
/// is room, so no one design is too large, and a small one may for a good while longer.
constexpr bool allows_table(double own, double spent, std::size_t moves) {
  return spent <= (own <= 5e7 ? 2 : 1) * most_table_steps(moves);
}

/// The work for a script that runs for every piece, in the segment of this number, from 0.
constexpr double most_script_steps(std::size_t segment, std::size_t pieces) {
  return 4e9 / static_cast<double>(segment + 1) + 5e4 * static_cast<double>(pieces);
}

}  // namespace drought::cost_limits
