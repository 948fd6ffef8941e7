#pragma once

#include <algorithm>

#include "game/rules/well.hpp"
#include "game/views/canvas.hpp"

namespace drought {

/// Where a well's cells stand in the area that it is given. They are square and as large as fit,
/// with room for the border, and above for the rows where pieces come in.
struct WellGrid {
  static constexpr int rows_drawn = Well::visible + 2;
  static constexpr double border = 4;

  explicit WellGrid(const Rect& area)
      : cell(std::min((area.w - 2 * border) / Well::width, (area.h - border) / rows_drawn)),
        inside{area.centre_x() - Well::width * cell / 2,
               area.bottom() - border - Well::visible * cell, Well::width * cell,
               Well::visible * cell} {}

  Rect square(Cell at) const {
    return {inside.x + at.x * cell, inside.bottom() - (at.y + 1) * cell, cell, cell};
  }
  /// Returns the factor for a length that was chosen to suit cells of 30 units.
  double zoom() const { return cell / 30; }

  double cell;
  /// This is the area of the visible rows.
  Rect inside;
};

}  // namespace drought
