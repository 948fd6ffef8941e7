#pragma once

#include <functional>
#include <optional>

#include "game/views/canvas.hpp"

namespace drought {

/// A LineChart shows series that have a value at each of the same, evenly spaced places.
struct LineChart {
  struct Series {
    std::string label;
    Colour colour;
    std::vector<std::optional<double>> values;
  };
  /// A Mark is a numbered line across the chart, at one of the places.
  struct Mark {
    std::size_t at = 0;
    std::string label;
    bool lit = false;
  };

  std::vector<Series> series;
  std::function<std::string(double)> tick_text;
  /// These stand under the two ends, unless they are empty.
  std::string first;
  std::string last;
  std::vector<Mark> marks;
  /// If this is set, each value has a dot where there is room.
  bool dotted = true;
};

/// Where there are too many values to show, neighbours are drawn as their mean.
void draw_line_chart(Canvas& canvas, const Rect& area, const LineChart& chart);

/// Returns points briefly, as in "-250k".
std::string points_tick(double points);

}  // namespace drought
