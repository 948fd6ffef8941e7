#pragma once

#include <algorithm>
#include <chrono>

namespace drought {

/// The part of a frame that work which can wait may take, whatever the display's rate.
class Slice {
 public:
  explicit Slice(double frame_seconds)
      : end_(Clock::now() +
             std::chrono::microseconds(
                 std::clamp(static_cast<int>(std::min(frame_seconds, 1.0) * 5e5), 2000, 8000))) {}

  /// Call it once for each step. The first 15, which are a quarter of a second's ticks, are free.
  bool used_up() { return ++steps_ % free_steps == 0 && Clock::now() > end_; }
  /// After a step that may have been slow, the next is not free.
  void look_at_the_clock() { steps_ = free_steps - 1; }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr int free_steps = 16;

  Clock::time_point end_;
  int steps_ = 0;
};

}  // namespace drought
