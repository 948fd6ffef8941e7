#pragma once

#include <algorithm>
#include <chrono>

namespace drought {

/// The part of a frame that may go to work which could wait, whatever the display's rate.
class FrameBudget {
 public:
  explicit FrameBudget(double frame_seconds)
      : end_(Clock::now() +
             std::chrono::microseconds(
                 std::clamp(static_cast<int>(std::min(frame_seconds, 1.0) * 5e5), 2000, 8000))) {}

  /// Call this once for each step. It reads the clock only at every 16th, so a quarter of a
  /// second's ticks are always allowed.
  bool used_up() { return ++steps_ % free_steps == 0 && Clock::now() > end_; }
  /// Makes the next used_up() read the clock. Call this in a step that may be slow.
  void check_after_this_step() { steps_ = free_steps - 1; }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr int free_steps = 16;

  Clock::time_point end_;
  int steps_ = 0;
};

}  // namespace drought
