#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/plots/svg.hpp"

namespace drought::lab {

struct Axis {
  std::string label;
  double low = 0;
  double high = 1;
  bool logarithmic = false;
  /// How a tick is written; by default, as a plain number.
  std::function<std::string(double)> tick_text;
  /// By default, round numbers.
  std::vector<double> ticks;

  /// How far along the axis a value lies, from 0 to 1.
  double fraction(double value) const;
};

/// "5 %", with no needless decimals.
std::string percent_tick(double share);
/// Writes a large count as the flags take it, like "200M".
std::string short_count_tick(double count);

/// A titled plot area with grid, ticks and labels, drawn as it is made.
class Chart {
 public:
  Chart(Svg& svg, const Box& area, std::string_view title, Axis x, Axis y);

  /// From data to the picture's coordinates.
  Point at(double x, double y) const;
  void curve(const std::vector<Point>& data, const Stroke& stroke) const;
  /// A dashed vertical line with a caption.
  void mark(double x, std::string_view caption, int row = 0) const;

 private:
  Svg& svg_;
  Box area_;
  Axis x_;
  Axis y_;
};

}  // namespace drought::lab
