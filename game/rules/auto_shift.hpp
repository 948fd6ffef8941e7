#pragma once

#include <algorithm>
#include <array>

#include "game/rules/input.hpp"
#include "game/rules/well.hpp"

namespace drought {

/// Repeats a held direction by DAS and ARR. A charge carries from one piece to the next.
class AutoShift {
 public:
  /// Directions are -1 and +1. The newer of two held wins.
  void press(int direction) {
    direction_ = direction;
    age(direction) = 0;
  }

  void release(int direction, const Handling& handling) {
    age(direction) = up;
    if (direction != direction_) return;
    direction_ = age(-direction) == up ? 0 : -direction;
    if (direction_ != 0 && !handling.keep_charge) age(direction_) = 0;
  }

  /// Stops the repeats for so many ticks. The charge is kept.
  void cut(int ticks) { cut_ = ticks; }

  /// Returns the columns to shift on this tick, with their sign. The press itself has shifted one.
  int tick(const Handling& handling) {
    int columns = 0;
    if (cut_ > 0) {
      --cut_;
    } else if (direction_ != 0) {
      // At DAS 0 the first repeat still waits a tick, or every tap would move two columns.
      const int das = std::max(handling.das, handling.arr == Handling::instant ? 0 : 1);
      const std::int64_t charged = age(direction_) - das;
      if (charged >= 0 && handling.arr == Handling::instant) {
        columns = Well::width;
      } else if (charged >= 0 && charged % handling.arr == 0) {
        columns = 1;
      }
    }
    for (std::int64_t& ticks : ages_) ticks += ticks == up ? 0 : 1;
    return direction_ * columns;
  }

 private:
  static constexpr std::int64_t up = -1;
  std::int64_t& age(int direction) { return ages_[direction > 0 ? 1 : 0]; }

  std::array<std::int64_t, 2> ages_{up, up};
  int direction_ = 0;
  int cut_ = 0;
};

}  // namespace drought
