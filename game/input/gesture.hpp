#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace drought {

enum class Gesture { left, right, down, tap, flick_down, flick_up };

/// What one finger means, from when it lands until it lifts.
class GestureReader {
 public:
  struct Touch {
    /// Places are in steps, each of which moves a piece one cell. Down is positive.
    double x = 0;
    double y = 0;
    double seconds = 0;
  };

  explicit GestureReader(Touch landing)
      : landing_(landing), anchor_(landing), trail_{landing}, stride_{landing, landing} {}

  /// Returns a `left`, `right` or `down` for each step that the finger has travelled.
  std::vector<Gesture> move(Touch to);
  /// Returns a tap, a flick or nothing. Call move() with the last touch first.
  std::optional<Gesture> lift() const;

 private:
  Touch landing_;
  /// The finger would be here if it had moved by whole steps.
  Touch anchor_;
  /// These are the touches of the last moments, and one from just before them.
  std::deque<Touch> trail_;
  /// This is the finger's last movement, from one report to the next.
  std::pair<Touch, Touch> stride_;
  bool strayed_ = false;
};

}  // namespace drought
