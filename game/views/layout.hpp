#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/match/setup.hpp"
#include "game/views/well_grid.hpp"

namespace drought {

/// Where things stand in a window, in layout units. What has no room is left out.
struct Layout {
  enum class Shape {
    square,  ///< the well between two columns of cards, with the overlay to their right if it fits
    tall,    ///< a phone held upright
    low,     ///< a phone on its side
  };

  /// `density` is the number of pixels to a point. `overlay_wanted` asks for it beside the game.
  Layout(SDL_Point pixels, float density, const Setup& setup, bool overlay_wanted);

  /// Lays out two games side by side, which leave no room for the overlay.
  static Layout for_two(SDL_Point pixels, float density, const Setup& setup);

  /// Converts a pixel's position to layout units.
  SDL_FPoint locate(SDL_FPoint pixel) const {
    return {static_cast<float>((pixel.x - origin.x) / scale),
            static_cast<float>((pixel.y - origin.y) / scale)};
  }
  /// Returns a place for each button. Where they stand in a row, their widths follow the weights.
  std::vector<Rect> buttons(std::span<const double> weights) const;

  Shape shape = Shape::square;
  /// `scale` is the number of pixels to a unit, and `origin` is the pixel at which units start.
  double scale = 1;
  SDL_Point origin{};

  Rect whole;
  /// This is the window itself, which may reach beyond the whole.
  Rect window;
  /// A menu may take this part of the whole. One that fills the window takes `wide_menu`.
  Rect menu;
  Rect wide_menu;
  /// Notices have a strip of their own during play, another under a menu, and a third under the
  /// overlay's page. On a small screen, the hints give way to them.
  Rect notices;
  Rect menu_notices;
  Rect overlay_notices;
  Rect heading;
  // Only a well that is alone has the next three.
  Rect figures;
  std::optional<Rect> randomizer;
  std::optional<Rect> gauges;
  Rect key_hints;
  /// Where there are touch buttons, this is what is left for the hints.
  Rect touch_hints;

  struct Side {
    /// Only two wells have a card each for their standing.
    std::optional<Rect> standing;
    Rect well;
    Rect queue;
    std::optional<Rect> hold;
    Rect i_drought;
  };
  /// There is a side for each well, from the left.
  std::vector<Side> sides{1};
  Rect chart;

  /// The overlay's area is in pixels. Where it is a page, it slides in over the game.
  SDL_Rect overlay{};
  double overlay_scale = 1;
  bool overlay_is_page = false;

 private:
  Layout() = default;

  void lay_two_wide(const Setup& setup, bool roomy);
  void lay_two_tall(const Setup& setup);
  void lay_square(SDL_Point pixels, const Setup& setup, bool overlay_beside);
  void lay_tall(const Setup& setup);
  void lay_low(const Setup& setup);
  /// Gives the menu an area, less a strip along its foot for the notices.
  void share_with_notices(const Rect& area);

  Rect button_row_;
};

}  // namespace drought
