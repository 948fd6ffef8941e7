#include "game/views/layout.hpp"

#include "tests/game/app/rig.hpp"

using namespace drought;
using namespace drought::test;

namespace {

bool overlap(const Rect& a, const Rect& b) {
  constexpr double slack = 0.01;
  return a.x + slack < b.right() && b.x + slack < a.right() && a.y + slack < b.bottom() &&
         b.y + slack < a.bottom();
}

std::vector<Rect> parts_of(const Layout& layout) {
  std::vector<Rect> parts = layout.buttons(std::vector<double>(7, 1));
  const Layout::Side& side = layout.sides.at(0);
  parts.insert(parts.end(), {side.well, layout.figures, side.i_drought, side.queue});
  for (const auto& part : {side.hold, layout.randomizer, layout.gauges}) {
    if (part) parts.push_back(*part);
  }
  return parts;
}

/// How many are too small, out of sight or on top of another.
std::ptrdiff_t faults_of(const std::vector<Rect>& parts, const Rect& whole, double least_height) {
  const Rect room = whole.grown(0.01);
  std::ptrdiff_t faults = 0;
  for (const Rect& part : parts) {
    const bool in_sight = room.holds(part.x, part.y) && room.holds(part.right(), part.bottom());
    faults += part.w < 30 || part.h < least_height || !in_sight ? 1 : 0;
    faults +=
        std::ranges::count_if(parts, [&](const Rect& other) { return overlap(part, other); }) - 1;
  }
  return faults;
}

}  // namespace

TEST_CASE("in a window of any shape, everything is in sight and nothing covers anything else") {
  for (const RuleSet& rules : rule_sets()) {
    Setup setup = zen("bag7", 1);
    setup.rules = &rules;
    setup.previews = rules.max_previews;
    for (int width = 320; width < 2000; width += 47) {
      for (int height = 320; height < 1400; height += 53) {
        const Layout layout({2 * width, 2 * height}, 2, setup, true);
        const std::vector<Rect> parts = parts_of(layout);
        CAPTURE(rules.name, width, height);
        REQUIRE(faults_of(parts, layout.whole, 40) == 0);
        REQUIRE(faults_of({layout.menu, layout.menu_notices}, layout.whole, 24) == 0);
        REQUIRE(std::ranges::none_of(
            parts, [&](const Rect& part) { return overlap(part, layout.notices); }));
        REQUIRE((layout.overlay_is_page ||
                 layout.origin.x + layout.whole.w * layout.scale <= layout.overlay.x + 1));
      }
    }
  }
}

TEST_CASE("so it is with two wells, whoever plays the left one") {
  for (const bool bot : {false, true}) {
    Setup setup = zen("bag7", 1);
    setup.previews = 6;
    setup.bot = bot;
    for (int width = 320; width < 2000; width += 47) {
      for (int height = 320; height < 1400; height += 53) {
        const Layout layout = Layout::for_two({2 * width, 2 * height}, 2, setup);
        std::vector<Rect> parts = layout.buttons(std::vector<double>(3, 1));
        parts.insert(parts.end(), {layout.chart, layout.heading, layout.notices});
        for (const Layout::Side& side : layout.sides)
          parts.insert(parts.end(),
                       {*side.standing, side.well, side.queue, side.hold.value(), side.i_drought});
        CAPTURE(bot, width, height);
        REQUIRE(faults_of(parts, layout.whole, 24) == 0);
        REQUIRE(layout.chart.h >= 119);
      }
    }
  }
}

TEST_CASE("on a phone the well is large, and text is no smaller than on a desktop") {
  const Layout upright({1170, 2532}, 3, zen("bag7", 1), true);
  CHECK(upright.sides[0].well.w > 0.7 * upright.whole.w);
  for (const Layout& layout : {upright, Layout({2532, 1170}, 3, zen("bag7", 1), true)}) {
    CHECK(layout.scale >= 3);
    CHECK(layout.overlay_is_page);
    CHECK(layout.overlay_scale >= 3);
  }
}

TEST_CASE("the falling piece is drawn where the layout has the well") {
  for (const SDL_Point size : {SDL_Point{640, 360}, {1280, 720}, {2560, 1440}, {390, 844}}) {
    Rig rig(size.x, size.y);
    rig.start();
    rig.frame();
    rig.app.draw();
    const Layout layout = rig.layout();
    const Rect block = WellGrid(layout.sides[0].well).square(rig.field().active->cells[0]);
    const Colour seen = rig.pixel(layout.origin.x + block.centre_x() * layout.scale,
                                  layout.origin.y + block.centre_y() * layout.scale);
    CHECK(seen.g == near(palette::of_piece(index_of(rig.field().active->piece), false).g, 8));
  }
}

TEST_CASE("as a page, the overlay pauses the game, and keeps keys from the menu under it") {
  Rig rig(800, 600);
  rig.start();
  rig.keys({SDL_SCANCODE_F1, SDL_SCANCODE_RETURN, SDL_SCANCODE_P, SDL_SCANCODE_TAB});
  rig.app.draw();
  CHECK(rig.app.description().starts_with("Overlay"));
  CHECK(rig.phase() == Phase::paused);
  CHECK(rig.screens.stage().chosen(0)->name() == "uniform");
  rig.keys({SDL_SCANCODE_ESCAPE});
  CHECK(rig.phase() == Phase::paused);
  rig.keys({SDL_SCANCODE_ESCAPE});
  CHECK(rig.phase() == Phase::countdown);
}
