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
    /// In steps, each of which moves a piece one cell. Down is positive.
    double x = 0;
    double y = 0;
    double seconds = 0;
  };

  explicit GestureReader(Touch landing)
      : landing_(landing), anchor_(landing), trail_{landing}, stride_{landing, landing} {}

  /// A `left`, `right` or `down` for each step that it has travelled.
  std::vector<Gesture> move(Touch to);
  /// Call move() first. It gives a tap or a flick, or nothing.
  std::optional<Gesture> lift() const;

 private:
  Touch landing_;
  /// Where the finger would be if it had moved by whole steps.
  Touch anchor_;
  /// The last moments, starting with one from just before them.
  std::deque<Touch> trail_;
  /// Its last movement, from one report to the next.
  std::pair<Touch, Touch> stride_;
  bool strayed_ = false;
};

}  // namespace drought
