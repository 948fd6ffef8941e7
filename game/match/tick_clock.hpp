#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

#include "game/rules/rule_sets.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// Turns real time into whole ticks, whatever the display's rate.
class TickClock {
 public:
  /// These are multiples of real time. The last stands for as fast as possible.
  // If its type is deduced, MinGW puts this in two different sections, and cannot link.
  static constexpr std::array<double, 8> speeds{0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 1e6};
  static constexpr int normal = 2;
  static constexpr int fastest = speeds.size() - 1;

  /// A stall of over a quarter of a second is not made up for: the player could not see it.
  std::int64_t ticks_due(double seconds, const RuleSet& rules) {
    const double passed = std::min(seconds, 0.25) * speeds[speed_] / rules.seconds(1);
    owed_ += passed;
    double ticks = std::max(0.0, std::floor(owed_));
    // Where frames and ticks keep nearly the same pace, a frame gets one tick for as long as that
    // is nearly right. Otherwise a little jitter would give it two and none by turns.
    constexpr double slack = 0.25;
    if (std::abs(passed - 1) < slack && owed_ > 1 - slack && owed_ < 2 + slack) ticks = 1;
    if (std::exchange(hurried_, false) && owed_ > -1) ticks = std::max(ticks, 1.0);
    owed_ -= ticks;
    return static_cast<std::int64_t>(ticks);
  }

  /// The next frame gets a tick, even if that is early. The one after is then as much later.
  void hurry() { hurried_ = true; }

  double seconds_to_next(const RuleSet& rules) const {
    return (1 - owed_) * rules.seconds(1) / speeds[speed_];
  }

  int speed() const { return speed_; }
  void set_speed(int speed) { speed_ = std::clamp(speed, 0, fastest); }
  static std::string speed_text(int speed) {
    // Translators: This is the speed of a replay or a bot that runs as fast as it can.
    if (speed == fastest) return tr("flat out");
    const double times = speeds[speed];
    const std::string factor = times < 1 ? "1/" + std::to_string(static_cast<int>(1 / times))
                                         : std::to_string(static_cast<int>(times));
    // Translators: This is a speed, such as 4x or 1/2x.
    return tr_in("speed", "{factor}x", factor);
  }

 private:
  int speed_ = normal;
  double owed_ = 0;
  bool hurried_ = false;
};

}  // namespace drought
