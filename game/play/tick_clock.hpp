#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "game/rules/rule_sets.hpp"

namespace drought {

/// Turns real time into whole ticks, whatever the display's rate.
class TickClock {
 public:
  /// Multiples of real time; the last stands for as fast as possible.
  static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 1e6};
  static constexpr int normal = 2;
  static constexpr int fastest = speeds.size() - 1;

  /// A stall of over a quarter of a second is not made up for: the player could not see it.
  std::int64_t ticks_due(double seconds, const RuleSet& rules) {
    owed_ += std::min(seconds, 0.25) * speeds[speed_] / rules.seconds(1);
    const auto ticks = static_cast<std::int64_t>(owed_);
    owed_ -= static_cast<double>(ticks);
    return ticks;
  }

  double seconds_to_next(const RuleSet& rules) const {
    return (1 - owed_) * rules.seconds(1) / speeds[speed_];
  }

  int speed() const { return speed_; }
  void set_speed(int speed) { speed_ = std::clamp(speed, 0, fastest); }
  static std::string speed_text(int speed) {
    if (speed == fastest) return "flat out";
    const double times = speeds[speed];
    return times < 1 ? "1/" + std::to_string(static_cast<int>(1 / times)) + "x"
                     : std::to_string(static_cast<int>(times)) + "x";
  }

 private:
  int speed_ = normal;
  double owed_ = 0;
};

}  // namespace drought
