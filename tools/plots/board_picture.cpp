#include "tools/plots/board_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "randomizers/io/text.hpp"
#include "tools/plots/board_colours.hpp"

namespace drought::plots {
namespace {

using race::Effect;
using std::numbers::pi;

/// This is the straight way from the centre of one square to that of another.
struct Way {
  Point from;
  Point to;

  double length() const { return std::hypot(to.x - from.x, to.y - from.y); }
  /// Returns the point that is a share of the way along, and a distance to its side.
  Point at(double along, double aside) const {
    const double scale = aside / length();
    return {std::lerp(from.x, to.x, along) - scale * (to.y - from.y),
            std::lerp(from.y, to.y, along) + scale * (to.x - from.x)};
  }
};

void draw_ladder(Svg& svg, const Way& way, double side) {
  const double half = 0.085 * side;
  const int rungs = std::max(3, static_cast<int>(way.length() / (0.24 * side)));
  for (int rung = 0; rung < rungs; ++rung) {
    const double along = (rung + 0.5) / rungs;
    svg.line({way.at(along, -half), way.at(along, half)},
             {"#b98445", std::round(3.2 * side) / 100});
  }
  for (const double aside : {-half, half})
    svg.line({way.at(0, aside), way.at(1, aside)}, {"#8a5a24", std::round(4.2 * side) / 100});
}

/// A snake's head is on the square that it takes a player from.
void draw_snake(Svg& svg, const Way& way, double side, int square) {
  constexpr std::array skins{"#3f9d6b", "#d9584a", "#7e62c4", "#2f8fb5", "#d6598f"};
  const std::string_view skin = skins[square % skins.size()];
  const double bends = std::max(2.0, std::round(way.length() / (0.85 * side)));
  const int points = 10 * static_cast<int>(bends);
  const auto body = [&](int point, double edge) {
    const double along = static_cast<double>(point) / points;
    const double girth = 0.07 * side * std::min(1.0, 0.12 + 2.2 * (1 - along));
    return way.at(along, 0.13 * side * std::sin(along * bends * pi) + edge * girth);
  };
  std::vector<Point> outline;
  for (int point = 0; point <= points; ++point) outline.push_back(body(point, 1));
  for (int point = points; point >= 0; --point) outline.push_back(body(point, -1));
  svg.polygon(outline, skin, {"#ffffff", 0.012 * side});
  for (int point = 4; point < points - 4; point += 3)
    svg.circle(body(point, 0), 0.02 * side, "#fff3c4");
  svg.circle(way.from, 0.125 * side, skin);
  for (const double aside : {-0.052 * side, 0.052 * side}) {
    const Point eye = way.at(-0.03 * side / way.length(), aside);
    svg.circle(eye, 0.036 * side, "#ffffff");
    svg.circle(eye, 0.018 * side, svg_colour::ink);
  }
}

std::string_view fill_of_square(const race::Board& board, int number) {
  const race::Square& square = board.squares[number];
  if (square.colour != race::Square::no_colour) return fill_of(board, square.colour);
  if (number == board.start || number == board.finish()) return "#ffd76a";
  if (square.picture) return "#ffffff";
  switch (square.effect) {
    case Effect::roll_again:
    case Effect::repeat_move:
    case Effect::instant_win: return "#b5e6c3";
    case Effect::roll_back:
    case Effect::restart: return "#f9bdb4";
    case Effect::skip:
    case Effect::hold: return "#c9d3f7";
    default: return number % 2 == 0 ? "#fbf3df" : "#f1e5c6";
  }
}

void label_square(Svg& svg, const race::Board& board, int number, const Box& box) {
  const race::Square& square = board.squares[number];
  const double side = box.width;
  const std::string_view halo = fill_of_square(board, number);
  const auto size = [&](double share) { return std::round(10 * share * side) / 10; };
  svg.text({box.x + 0.07 * side, box.y + 0.28 * side}, std::to_string(number),
           {size(0.26), svg_colour::ink, "start", true, false, halo});
  const std::string word = square_word(board, number);
  const Point foot{box.x + side / 2, box.bottom() - 0.08 * side};
  svg.text(foot, word, {size(0.23), svg_colour::ink, "middle", true, false, halo, side});
  // A colour is named as well, for a black and white print, and for those who cannot tell it.
  if (square.colour == race::Square::no_colour) return;
  svg.text({foot.x, foot.y - (word.empty() ? 0 : 0.26 * side)},
           shortened(colour_text(board, square.colour), 11),
           {size(0.19), "#4a5368", "middle", false, false, halo, side});
}

}  // namespace

void draw_star(Svg& svg, Point centre, double radius, std::string_view fill) {
  std::vector<Point> points;
  for (int point = 0; point < 10; ++point) {
    const double reach = point % 2 == 0 ? radius : 0.45 * radius;
    points.push_back(
        {centre.x + reach * std::sin(point * pi / 5), centre.y - reach * std::cos(point * pi / 5)});
  }
  svg.polygon(points, fill);
}

void draw_board(Svg& svg, const race::Board& board, const BoardGrid& grid, Point corner) {
  const double side = grid.side();
  const auto centre = [&](int square) {
    const Box box = grid.box_of(square, corner);
    return Point{box.x + 0.56 * box.width, box.y + 0.5 * box.height};
  };
  for (int number = grid.first_square(); number <= board.finish(); ++number) {
    const Box box = grid.box_of(number, corner);
    const race::Square& square = board.squares[number];
    const std::string_view fill = fill_of_square(board, number);
    // A bridge joins each square to the next, to show which way the path winds.
    if (number < board.finish())
      svg.line({centre(number), centre(number + 1)}, {"#b9a97f", std::round(0.3 * side)});
    svg.tile(
        box, 0.1 * side, fill,
        square.trap ? Stroke{svg_colour::warning, 0.04 * side} : Stroke{"#d8cba8", 0.012 * side});
    if (square.picture) draw_star(svg, centre(number), 0.27 * side, "#e8589b");
  }
  for (const bool snakes : {false, true}) {
    for (const int tail : board.special_squares()) {
      const race::Square& square = board.squares[tail];
      if (square.effect != Effect::arrow || (square.head < tail) != snakes) continue;
      const Way way{centre(tail), centre(square.head)};
      snakes ? draw_snake(svg, way, side, tail) : draw_ladder(svg, way, side);
    }
  }
  for (int number = grid.first_square(); number <= board.finish(); ++number)
    label_square(svg, board, number, grid.box_of(number, corner));
}

}  // namespace drought::plots
