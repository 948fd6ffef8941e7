#include "game/views/layout.hpp"
#include "game/views/layout_parts.hpp"

namespace drought {
namespace {

constexpr double rim = 8;

/// Cuts an area into two equal cards.
std::array<Rect, 2> halves_of(const Rect& area) {
  const double width = (area.w - 6) / 2;
  return {{{area.x, area.y, width, area.h}, {area.right() - width, area.y, width, area.h}}};
}

}  // namespace

Layout Layout::for_two(SDL_Point pixels, float density, const Setup& setup) {
  const bool wide = pixels.x > 1.15 * pixels.y;
  const bool roomy = pixels.x / density >= 940 && pixels.y / density >= 540;
  SDL_FPoint least{390, std::clamp(pixels.y / density, 600.0F, 720.0F)};
  if (wide) least = roomy ? SDL_FPoint{1260, 720} : SDL_FPoint{740, 390};

  Layout layout;
  if (!wide || !roomy) layout.shape = wide ? Shape::low : Shape::tall;
  layout.scale = std::min(pixels.x / least.x, pixels.y / least.y);
  layout.whole = {0, 0, pixels.x / layout.scale, pixels.y / layout.scale};
  layout.sides.resize(2);
  wide ? layout.lay_two_wide(setup, roomy) : layout.lay_two_tall(setup);
  layout.window = layout.whole;
  layout.wide_menu = layout.menu;
  return layout;
}

/// The scores stand between the wells, and the pieces outside them.
void Layout::lay_two_wide(const Setup& setup, bool roomy) {
  const double cards = roomy ? 112 : 60;
  const double foot = roomy ? 50 : 4;
  const double height = std::min(whole.h, roomy ? 720.0 : 390.0);
  const double top = (whole.h - height) / 2;
  const Rect shape_of_well = well_within(roomy ? 308 : 178, height - foot - 2, scale);
  const double flank = cards + shape_of_well.w + 2 * rim;
  const double middle = std::min(whole.w - 2 * (flank + rim), roomy ? 520.0 : 380.0);
  const double floor = top + height - foot;
  const double brim = floor - WellGrid(shape_of_well).inside.h - 2 * WellGrid::border;

  Column centre{{whole.centre_x() - middle / 2, top, middle, floor - top}};
  heading = centre.from_top(roomy ? brim - top - 6 : 24);
  const std::array standings = halves_of(centre.from_top(roomy ? 204 : 80));
  key_hints = roomy ? Rect{0, floor + 4, whole.w, 44} : centre.from_bottom(82);
  button_row_ = roomy ? Rect{heading.x - 40, floor + 6, middle + 80, 42}
                      : Rect{heading.x, key_hints.y + 38, middle, 44};
  notices = roomy ? centre.from_bottom(50) : Rect{heading.x, key_hints.y, middle, 34};
  touch_hints = roomy ? Rect{0, floor + 4, button_row_.x, 44} : notices;
  chart = centre.left;
  constexpr double back_button = 96;
  share_with_notices(roomy ? Rect{rim, rim, whole.w - 2 * rim, floor - rim}
                           : Rect{rim, 4, whole.w - back_button - 2 * rim, whole.h - 6});

  for (const int index : {0, 1}) {
    Side& side = sides[index];
    const auto outwards = [&](double distance, double width) {
      return index == 0 ? heading.x - distance - width : heading.right() + distance;
    };
    side.standing = standings[index];
    side.well = {outwards(rim, shape_of_well.w), floor - shape_of_well.h, shape_of_well.w,
                 shape_of_well.h};
    Column column{{outwards(flank - cards, cards), brim, cards, floor - brim}};
    if (setup.rules->uses(Action::hold)) side.hold = column.from_top(roomy ? 92 : 64);
    side.i_drought = column.from_bottom(roomy ? 108 : 100);
    side.queue =
        column.from_top(std::min(column.left.h, 48.0 + (roomy ? 68 : 40) * setup.previews));
  }
}

/// The scores stand over the wells, and the chart under them. A person's well is the larger, and
/// may leave the chart only the room under the bot's.
void Layout::lay_two_tall(const Setup& setup) {
  constexpr double cards = 42;
  constexpr double strip = 30;
  constexpr double least_chart = 124;
  const double width = std::min(whole.w - 2 * rim, 560.0);
  Column all{{(whole.w - width) / 2, 0, width, whole.h - rim}, 4};
  heading = all.from_top(30);
  const std::array standings = halves_of(all.from_top(80));
  key_hints = all.from_bottom(84);
  notices = menu_notices = touch_hints = {key_hints.x, key_hints.y, width, 34};
  button_row_ = {key_hints.x, key_hints.y + 38, width, 46};
  menu = {0, rim, whole.w, key_hints.y - 4 - rim};

  const double for_wells = width - 2 * (cards + 2) - 6;
  const double beside_chart = all.left.h - strip - 4;
  const double over_chart = beside_chart - least_chart - 4;
  const Rect left = setup.bot ? well_within(for_wells / 2, over_chart, scale)
                              : well_within(0.64 * for_wells, beside_chart, scale);
  const Rect right = setup.bot ? left : well_within(for_wells - left.w, over_chart, scale);
  const bool chart_under_both = left.h <= over_chart + 0.01;

  const double spare = for_wells - left.w - right.w;
  double x = all.left.x + spare / 4;
  for (const int index : {0, 1}) {
    Side& side = sides[index];
    const Rect& size = index == 0 ? left : right;
    const double floor = all.left.y + (chart_under_both ? left.h : size.h);
    side.standing = standings[index];
    side.well = {x, floor - size.h, size.w, size.h};
    side.i_drought = {x, floor + 4, size.w + 2 + cards, strip};
    const double height = WellGrid(size).inside.h + 2 * WellGrid::border;
    Column column{{side.well.right() + 2, floor - height, cards, height}, 4};
    if (setup.rules->uses(Action::hold)) side.hold = column.from_top(54);
    side.queue = column.from_top(std::min(column.left.h, 48.0 + 30 * setup.previews));
    x = side.i_drought.right() + 6 + spare / 2;
  }
  const Rect& above = sides[1].i_drought;
  const double chart_x = chart_under_both ? all.left.x : above.x;
  chart = {chart_x, above.bottom() + 4, all.left.right() - chart_x,
           all.left.bottom() - above.bottom() - 4};
}

}  // namespace drought
