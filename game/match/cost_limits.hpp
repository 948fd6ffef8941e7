#pragma once

#include <cstddef>
#include <cstdint>

// These limits keep the cost of a replay from elsewhere in proportion to its size. A live game
// keeps within them, so no game that is played now is ever refused.
namespace drought::cost_limits {

/// A replay may last this many days, and a second more for each move.
inline constexpr int idle_days = 14;
constexpr std::int64_t most_ticks(std::size_t moves) {
  return 60 * (idle_days * 86'400 + static_cast<std::int64_t>(moves));
}

/// A dealer that watches the well is slow, so a replay that has one may have only this many pieces.
constexpr std::int64_t most_watched_pieces(std::size_t moves) {
  return 10'000 + static_cast<std::int64_t>(moves);
}

/// Returns the steps that the tables of a replay's randomizers may take, which is a few seconds.
constexpr double most_table_steps(std::size_t moves) {
  return 4e9 + 2e5 * static_cast<double>(moves);
}

/// Returns true if a table of `own` steps may be built after others that took `spent`. Any table
/// may while there is room, so that no one design is too large. A small one may for a good while
/// longer.
constexpr bool allows_table(double own, double spent, std::size_t moves) {
  return spent <= (own <= 5e7 ? 2 : 1) * most_table_steps(moves);
}

/// Returns the steps that a script with no table may take in a game's segment number `segment`.
constexpr double most_script_steps(std::size_t segment, std::size_t pieces) {
  return 4e9 / static_cast<double>(segment + 1) + 5e4 * static_cast<double>(pieces);
}

}  // namespace drought::cost_limits
