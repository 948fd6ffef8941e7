#pragma once

#include <cmath>

#include "game/views/well_grid.hpp"

namespace drought {

/// An area from which cards are cut, from the top or from the bottom.
struct Column {
  Rect from_top(double height) {
    const Rect card{left.x, left.y, left.w, height};
    left = {left.x, card.bottom() + gap, left.w, left.h - height - gap};
    return card;
  }
  Rect from_bottom(double height) {
    left.h -= height + gap;
    return {left.x, left.bottom() + gap, left.w, height};
  }

  Rect left;
  double gap = 6;
};

/// Returns the area of the largest well that fits, at the origin. A cell is a whole number of
/// pixels, which keeps the grid even.
inline Rect well_within(double width, double height, double scale) {
  const double cell =
      std::max(1.0, std::floor(WellGrid({0, 0, width, height}).cell * scale)) / scale;
  return {0, 0, Well::width * cell + 2 * WellGrid::border,
          WellGrid::rows_drawn * cell + WellGrid::border};
}

}  // namespace drought
