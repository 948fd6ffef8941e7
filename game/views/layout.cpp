#include "game/views/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "game/views/layout_parts.hpp"

namespace drought {
namespace {

constexpr double square_side = 720;
constexpr double least_overlay_width = 560;
/// In a square with a side of fewer points than this, the text would be too small to read.
constexpr double least_square_side = 540;
/// The tall and low shapes have a narrow side of this length, which is a phone's in points.
constexpr double phone_side = 390;
constexpr double edge = 8;
constexpr double side_button_width = 96;
constexpr double side_button_pitch = 54;
constexpr double least_gauges_height = 150;

Layout::Shape shape_for(double width, double height) {
  if (width < 0.9 * height) return Layout::Shape::tall;
  if (std::min(width, height) >= least_square_side) return Layout::Shape::square;
  return width > 1.35 * height ? Layout::Shape::low : Layout::Shape::tall;
}

}  // namespace

Layout::Layout(SDL_Point pixels, float density, const Setup& setup, bool overlay_wanted)
    : shape(shape_for(pixels.x / density, pixels.y / density)) {
  const double height = pixels.y / density;
  overlay_is_page =
      shape != Shape::square ||
      pixels.x / density < least_square_side / square_side * (square_side + least_overlay_width);
  if (shape == Shape::square) {
    lay_square(pixels, setup, overlay_wanted && !overlay_is_page);
  } else {
    scale = shape == Shape::tall
                ? std::min(pixels.x / phone_side, pixels.y / std::clamp(height, 600.0, 844.0))
                : std::min(pixels.x / 640.0, pixels.y / phone_side);
    whole = {0, 0, pixels.x / scale, pixels.y / scale};
    shape == Shape::tall ? lay_tall(setup) : lay_low(setup);
  }
  window = {-origin.x / scale, -origin.y / scale, pixels.x / scale, pixels.y / scale};
  wide_menu = menu;
  if (shape == Shape::square) {
    wide_menu.w = std::min(window.w, 1400.0);
    wide_menu.x = menu.centre_x() - wide_menu.w / 2;
  }
  if (!overlay_is_page) return;
  overlay_scale = std::min(pixels.x / 370.0, std::max(1.1 * density, scale));
  const int width = std::min(pixels.x, static_cast<int>(640 * overlay_scale));
  overlay_notices = {window.x + 4, window.bottom() - 34, window.w - 8, 32};
  overlay = {pixels.x - width, 0, width, pixels.y - static_cast<int>(36 * scale)};
}

void Layout::share_with_notices(const Rect& area) {
  Column column{area, 3};
  menu_notices = column.from_bottom(28);
  menu = column.left;
}

void Layout::lay_square(SDL_Point pixels, const Setup& setup, bool overlay_beside) {
  auto& [standing, well, queue, hold, i_drought] = sides.front();
  menu = {0, 8, square_side, 634};
  whole = {0, 0, square_side, square_side};
  heading = {34, 0, 652, 58};
  well = {211, 2, 298, 642};
  notices = menu_notices = {8, 647, 704, 28};
  key_hints = {0, 675, square_side, 44};
  touch_hints = {34, 675, 166, 44};
  button_row_ = {211, 677, 475, 40};

  Column left{{34, 58, 167, 586}, 10};
  Column right{{519, 58, 167, 586}, 10};
  if (setup.rules->uses(Action::hold)) hold = left.from_top(100);
  i_drought = left.from_bottom(108);
  figures = left.left;
  queue = right.from_top(std::min(48.0 + 68 * setup.previews, 318.0));
  gauges = right.from_bottom(186);
  randomizer = right.left;

  const double least_width = square_side + (overlay_beside ? least_overlay_width : 0);
  const double cell = WellGrid(well).cell;
  overlay_scale = scale =
      std::floor(cell * std::min(pixels.x / least_width, pixels.y / square_side)) / cell;
  const double side = square_side * scale;
  const int room =
      static_cast<int>(pixels.x - (overlay_beside ? std::min(pixels.x - side, 680 * scale) : 0));
  origin = {static_cast<int>((room - side) / 2), static_cast<int>((pixels.y - side) / 2)};
  overlay = {room, 0, pixels.x - room, pixels.y};
}

void Layout::lay_tall(const Setup& setup) {
  auto& [standing, well, queue, hold, i_drought] = sides.front();
  constexpr double foot = 88;
  const double strip = setup.rules->statistics.empty() && !setup.ranked_by_time() ? 56 : 76;
  const double side = whole.w < 440 ? 88 : 110;
  const double fixed = 32 + strip + foot + edge;
  well = well_within(whole.w - 3 * edge - side + 2, whole.h - fixed, scale);
  const double spare = whole.h - fixed - well.h;
  const double width =
      std::min(whole.w - 2 * edge, std::max(phone_side - 2 * edge, well.w + 6 + side));

  Column all{{(whole.w - width) / 2, spare / 4, width, whole.h - spare / 2 - edge}, 0};
  heading = all.from_top(32 + spare / 6);
  figures = all.from_top(strip);
  key_hints = all.from_bottom(foot + spare / 6);
  button_row_ = {key_hints.x, key_hints.y + 40, width, std::min(key_hints.h - 40, 68.0)};
  notices = menu_notices = touch_hints = {key_hints.x, key_hints.y + 3, width, 34};
  const double cards = std::min(width - well.w - 6, 156.0);
  well.x = (whole.w - well.w - 6 - cards) / 2;
  well.y = all.left.bottom() - well.h;

  Column right{{well.right() + 6, all.left.y + 6, cards, all.left.h - 6}};
  if (setup.rules->uses(Action::hold)) hold = right.from_top(72);
  i_drought = right.from_bottom(100);
  const double wanted = 48.0 + 46 * setup.previews;
  if (right.left.h - wanted - 6 >= least_gauges_height)
    gauges = right.from_bottom(std::min(right.left.h - wanted - 6, 230.0));
  queue = right.from_top(std::min(right.left.h, wanted + 20 * setup.previews));
  menu = {0, edge, whole.w, key_hints.y - edge};
}

void Layout::lay_low(const Setup& setup) {
  auto& [standing, well, queue, hold, i_drought] = sides.front();
  well = well_within(whole.w, whole.h - 6, scale);
  well.x = (whole.w - well.w) / 2;
  well.y = (whole.h - well.h) / 2 - 2;
  const double cards = std::min(well.x - side_button_width - 3 * edge, 150.0);
  Column left{{well.x - edge - cards, edge, cards, whole.h - 2 * edge}};
  Column right{{well.right() + edge, edge, cards, left.left.h}};
  if (setup.rules->uses(Action::hold)) hold = left.from_top(80);
  figures = left.left;
  i_drought = right.from_bottom(100);
  queue = right.from_top(std::min(right.left.h, 48.0 + 68 * setup.previews));

  const double outer = left.left.x - 2 * edge;
  heading = {edge, edge, outer, 56};
  key_hints = {edge, 72, outer, whole.h - 72 - edge};
  touch_hints = {edge, 72, outer, 88};
  gauges = {whole.w - edge - outer, edge, outer, least_gauges_height};
  notices = {edge, 68, outer, 100};
  share_with_notices({edge, 4, whole.w - side_button_width - 2 * edge, whole.h - 6});
}

std::vector<Rect> Layout::buttons(std::span<const double> weights) const {
  const int count = static_cast<int>(weights.size());
  std::vector<Rect> places;
  if (shape == Shape::low &&
      (sides.size() == 1 || count < 2)) {  // They go under the thumbs, clear of a menu.
    const int on_the_left = std::max(0, count - 3);
    const double width = count < 3 ? side_button_width : heading.w;
    for (int i = 0; i < count; ++i) {
      const int from_bottom = (i < on_the_left ? on_the_left : count) - i;
      places.push_back({i < on_the_left ? edge : whole.w - edge - width,
                        whole.h - 2 - from_bottom * side_button_pitch, width,
                        side_button_pitch - 6});
    }
    return places;
  }
  const auto lay_row = [&](const Rect& row, std::span<const double> shares) {
    const double unit = (row.w + 6) / std::accumulate(shares.begin(), shares.end(), 0.0);
    double x = row.x;
    for (const double share : shares) {
      places.push_back({x, row.y, share * unit - 6, row.h});
      x += share * unit;
    }
  };
  // Between two wells, a replay's many buttons may need the row of the hints too.
  const std::size_t above = sides.size() == 2 && count > 4 && button_row_.w < 360 ? 3 : 0;
  if (above > 0) lay_row(touch_hints, weights.first(above));
  lay_row(button_row_, weights.subspan(above));
  return places;
}

}  // namespace drought
