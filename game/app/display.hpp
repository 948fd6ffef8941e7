#pragma once

#include <algorithm>
#include <functional>

namespace drought {

/// What a loop that may sleep needs of its platform.
struct Display {
  /// Sleeps for so many milliseconds, or until an event comes.
  std::function<void(int)> wait;
  std::function<void()> present;
  /// Returns the display's refreshes in a second if present() is meant to wait for one, or else 0.
  std::function<double()> synced_rate;
};

/// Tells whether present() really waits for the display. A driver may promise to and not, as for a
/// hidden window, and then a loop that relied on it would spin.
class SyncCheck {
 public:
  bool holds(double now, double rate) {
    // The rate is known only to the nearest hertz.
    credit_ = std::min(4.0, credit_ + 1.05 * rate * (now - last_));
    last_ = now;
    return rate > 0 && credit_ >= 1;
  }
  void presented() { credit_ = std::max(-2.0, credit_ - 1); }

 private:
  /// The display could have shown this many more frames than it has been given.
  double credit_ = 4;
  double last_ = 0;
};

}  // namespace drought
