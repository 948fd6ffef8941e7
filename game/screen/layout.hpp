#pragma once

#include <algorithm>
#include <cmath>

#include "game/rules/well.hpp"
#include "game/screen/canvas.hpp"

// Where things stand, in layout units. The game is a 720 square; the overlay is to its right.
namespace drought::layout {

inline constexpr double side = 720;
inline constexpr double cell = 30;
inline constexpr Rect well{210, 62, Well::width * cell, Well::visible * cell};
inline constexpr Rect left_column{34, well.y - 4, 156, well.h + 8};
inline constexpr Rect right_column{530, well.y - 4, 156, well.h + 8};

inline Rect square(Cell at) {
  return {well.x + at.x * cell, well.bottom() - (at.y + 1) * cell, cell, cell};
}

/// How the layout sits in a window, in pixels.
struct Fit {
  double scale = 1;
  int left = 0;
  int top = 0;
  /// The overlay runs from here to the window's right edge.
  int overlay_left = 0;
};

inline Fit fit(SDL_Point window, bool overlay) {
  const double least_width = side + (overlay ? 560 : 0);
  // Whole pixels to a cell keep the grid even.
  const double scale =
      std::max(4.0, std::floor(cell * std::min(window.x / least_width, window.y / side))) / cell;
  const double overlay_width = overlay ? std::min(window.x - side * scale, 680 * scale) : 0;
  const double room = window.x - overlay_width;
  return {scale, static_cast<int>((room - side * scale) / 2),
          static_cast<int>((window.y - side * scale) / 2), static_cast<int>(room)};
}

}  // namespace drought::layout
