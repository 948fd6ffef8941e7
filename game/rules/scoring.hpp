#pragma once

#include <utility>

#include "game/rules/rules.hpp"

namespace drought {

/// A plain clear of so many lines scores these points at level 1.
inline constexpr std::array modern_points{0, 100, 300, 500, 800};

/// Modern scoring, with its back-to-back and combo chains.
class Scoring {
 public:
  /// Fills in the lock's chains and returns its points. `level` is the one before the clear.
  std::int64_t award(Lock& lock, std::int64_t level) {
    constexpr std::array<std::array<int, 5>, 3> clears{{
        modern_points,
        {100, 200, 400, 1600, 0},  // These are for mini T-spins. Three rows count as a full one.
        {400, 800, 1200, 1600, 0},
    }};
    constexpr std::array perfect_clears{0, 800, 1200, 1800, 2000};

    const int lines = lock.lines();
    int points = clears[static_cast<int>(lock.spin)][lines];
    lock.combo = combo_ = lines > 0 ? combo_ + 1 : 0;
    if (lines > 0) {
      const bool difficult = lines == 4 || lock.spin != Spin::none;
      lock.back_to_back = std::exchange(after_difficult_, difficult) && difficult;
      if (lock.back_to_back) points += points / 2;
      points += 50 * (combo_ - 1) + (lock.perfect ? perfect_clears[lines] : 0);
    }
    return points * level;
  }

 private:
  int combo_ = 0;
  bool after_difficult_ = false;
};

}  // namespace drought
