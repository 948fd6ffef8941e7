#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/plots/svg.hpp"

namespace drought::plots {

struct Axis {
  std::string label;
  double low = 0;
  double high = 1;
  bool logarithmic = false;
  /// This writes a tick. If it is not set, ticks are plain numbers.
  std::function<std::string(double)> tick_text;
  /// If there are none, round numbers are chosen.
  std::vector<double> ticks;

  /// Returns how far along the axis a value lies, from 0 to 1.
  double fraction(double value) const;
};

/// Writes a share with no needless decimals, as in "5 %".
std::string percent_tick(double share);
/// Writes a large count briefly, as in "200M".
std::string short_count_tick(double count);

/// Returns 0 and each multiple of the step, up to `high`.
std::vector<double> ticks_up_to(double high, double step);

/// A titled plot area with grid, ticks and labels, drawn as it is made.
class Chart {
 public:
  Chart(Svg& svg, const Box& area, std::string_view title, Axis x, Axis y);

  /// Turns a point of data into the picture's coordinates.
  Point at(double x, double y) const;
  void curve(const std::vector<Point>& data, const Stroke& stroke) const;
  /// Draws a dashed vertical line with a caption.
  void mark(double x, std::string_view caption, int row = 0) const;

 private:
  Svg& svg_;
  Box area_;
  Axis x_;
  Axis y_;
};

}  // namespace drought::plots
