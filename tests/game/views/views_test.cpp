#include "game/views/views.hpp"

#include "game/views/menu_view.hpp"
#include "game/views/well_grid.hpp"
#include "tests/game/views/unseen_window.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

constexpr int width = 800;
constexpr int height = 700;
using Pixel = std::array<std::uint8_t, 3>;
using View = std::function<void(Canvas&, const Rect&)>;

class Easel {
 public:
  void draw(const View& view, const Rect& area) {
    canvas_.begin(1, 0, 0, false);
    view(canvas_, area);
    SDL_RenderReadPixels(window_.renderer(), nullptr, SDL_PIXELFORMAT_RGB24, pixels_.data(),
                         3 * width);
  }
  Pixel at(double x, double y) const {
    return pixels_[static_cast<int>(y) * width + static_cast<int>(x)];
  }

  /// Draws a view, checks that it has left the rest of the window alone, and returns its picture.
  std::vector<Pixel> picture_of(const View& view, const Rect& area) {
    draw(view, area);
    constexpr Pixel ground{palette::ground.r, palette::ground.g, palette::ground.b};
    std::vector<Pixel> inside;
    int strays = 0;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        if (area.holds(x, y)) {
          inside.push_back(at(x, y));
        } else if (at(x, y) != ground) {
          ++strays;
        }
      }
    }
    CHECK(strays == 0);
    CHECK(std::ranges::count(inside, ground) < std::ssize(inside));
    return inside;
  }

 private:
  bool unseen_ = use_unseen_window();
  Window window_{width, height};
  Canvas canvas_{window_.renderer()};
  std::vector<Pixel> pixels_ = std::vector<Pixel>(width * height);
};

}  // namespace

TEST_CASE("every view keeps to the rectangle that it is given, and looks the same anywhere") {
  Game game(zen("bag7", 1));
  tap(game, Action::hold);
  drop_pieces(game, 5);
  Notices notices;
  notices.warn("A notice that is long enough to need more than one line of a narrow area");
  const MenuPage page{"Title", "Subtitle", std::vector<MenuItem>(20, {"Item", "value", "Help"})};
  const auto card = [&](auto draw, auto... more) -> View {
    return [&game, draw, more...](Canvas& canvas, const Rect& area) {
      draw(canvas, area, game, more...);
    };
  };
  const std::vector<std::tuple<View, double, double>> views{
      {[&](Canvas& c, const Rect& area) { draw_well(c, area, game, true); }, 128, 400},
      {[&](Canvas& c, const Rect& area) { draw_well(c, area, game, true); }, 400, 224},
      {[&](Canvas& c, const Rect& area) { draw_countdown(c, area, 1); }, 128, 268},
      {card(draw_hold), 80, 70},
      {card(draw_figures, std::nullopt), 140, 260},
      {card(draw_i_drought), 120, 150},
      {card(draw_queue, true), 90, 180},
      {card(draw_bag), 88, 150},
      {card(draw_randomizer), 130, 60},
      {card(draw_gauges), 120, 168},
      {[&](Canvas& c, const Rect& area) { draw_heading(c, area, {"REPLAY", true, 0.5}); }, 300, 58},
      {[&](Canvas& c, const Rect& area) { draw_notices(c, area, notices); }, 300, 100},
      {[&](Canvas& c, const Rect& area) { draw_key_hints(c, area, {{"Esc", "pause"}}); }, 200, 44},
      {[&](Canvas& c, const Rect& area) { draw_menu(c, area, area, page, {7}); }, 320, 400}};
  Easel easel;
  for (const auto& [view, w, h] : views) {
    CAPTURE(w, h);
    const std::vector<Pixel> here = easel.picture_of(view, {20, 30, w, h});
    CHECK((here == easel.picture_of(view, {380, 270, w, h})));
  }
}

TEST_CASE("two wells of different sizes stand side by side, each with its own game") {
  Game left(zen("bag7", 1));
  Game right(zen("uniform", 2));
  drop_pieces(left, 1);
  drop_pieces(right, 2);
  const std::array<std::pair<const Game*, Rect>, 2> wells{
      {{&left, {0, 0, 300, 700}}, {&right, {400, 200, 200, 400}}}};
  Easel easel;
  easel.draw(
      [&](Canvas& canvas, const Rect& /*window*/) {
        for (const auto& [game, area] : wells) draw_well(canvas, area, *game, false);
      },
      {});
  for (const auto& [game, area] : wells) {
    for (int cell = 0; cell < 5 * Well::width; ++cell) {
      const Cell at{cell % Well::width, cell / Well::width};
      const Rect square = WellGrid(area).square(at);
      const bool lit = std::ranges::max(easel.at(square.centre_x(), square.centre_y())) > 100;
      CHECK(lit == game->field().well.blocked(at));
    }
  }
}
