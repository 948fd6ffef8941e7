#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "game/play/setup.hpp"
#include "game/screen/well_grid.hpp"

// Where things stand, in layout units. The game is a 720 square; the overlay is to its right.
namespace drought::layout {

inline constexpr double side = 720;
inline constexpr Rect whole{0, 0, side, side};
inline constexpr Rect heading{34, 0, 652, 58};
inline constexpr Rect notices{28, 4, 664, 600};
inline constexpr Rect well{206, 2, 308, 664};
inline constexpr Rect key_hints{0, 670, side, 44};

/// The two columns beside the well.
struct Cards {
  std::optional<Rect> hold;
  Rect figures;
  Rect i_drought;
  Rect queue;
  Rect randomizer;
  Rect gauges;
};

inline Cards cards(const Setup& setup) {
  constexpr double gap = 10;
  // Each cuts a card from what is left of a column.
  const auto from_top = [](Rect& column, double height) {
    const Rect card{column.x, column.y, column.w, height};
    column = {column.x, card.bottom() + gap, column.w, column.h - height - gap};
    return card;
  };
  const auto from_bottom = [](Rect& column, double height) {
    column.h -= height + gap;
    return Rect{column.x, column.bottom() + gap, column.w, height};
  };
  Rect left{34, 58, 156, 608};
  Rect right{530, 58, 156, 608};
  Cards all;
  if (setup.rules->uses(Action::hold)) all.hold = from_top(left, 100);
  all.i_drought = from_bottom(left, 196);
  all.figures = left;
  all.queue = from_top(right, std::min(48.0 + 68 * setup.previews, 328.0));
  all.gauges = from_bottom(right, 196);
  all.randomizer = right;
  return all;
}

/// How the layout sits in a window, in pixels.
struct Fit {
  double scale = 1;
  int left = 0;
  int top = 0;
  SDL_Rect overlay{};
};

inline Fit fit(SDL_Point window, bool overlay) {
  const double least_width = side + (overlay ? 560 : 0);
  // Whole pixels to a cell keep the grid even.
  const double cell = WellGrid(well).cell;
  const double scale =
      std::max(4.0, std::floor(cell * std::min(window.x / least_width, window.y / side))) / cell;
  const double overlay_width = overlay ? std::min(window.x - side * scale, 680 * scale) : 0;
  const double room = window.x - overlay_width;
  return {scale,
          static_cast<int>((room - side * scale) / 2),
          static_cast<int>((window.y - side * scale) / 2),
          {static_cast<int>(room), 0, window.x - static_cast<int>(room), window.y}};
}

}  // namespace drought::layout
