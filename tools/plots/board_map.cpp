#include "tools/plots/board_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "randomizers/io/numbers.hpp"

namespace drought::plots {
namespace {

/// Keeps the arrows that run along one row, or one column, from lying on each other.
class ArrowLanes {
 public:
  /// Takes the least used lane between two cells. The middle one, 0, comes last, since slanting
  /// arrows start there.
  int take(int line, int from, int to) {
    const auto each_cell = [&](int lane, auto visit) {
      for (int cell = std::min(from, to); cell <= std::max(from, to); ++cell)
        visit(uses_[{line, cell, lane}]);
    };
    const int best = std::ranges::min({1, -1, 2, -2, 0}, {}, [&](int lane) {
      int most = 0;
      each_cell(lane, [&](int uses) { most = std::max(most, uses); });
      return most;
    });
    each_cell(best, [](int& uses) { ++uses; });
    return best;
  }

 private:
  std::map<std::array<int, 3>, int> uses_;
};

}  // namespace

BoardMap::BoardMap(const api::RaceAnalysis& analysis, double width)
    : BoardGrid(analysis.race.board, width),
      analysis_(analysis),
      board_(analysis.race.board),
      landings_(cell_of(board_.finish()) + 1) {
  for (int square = 0; square <= board_.finish(); ++square)
    landings_[cell_of(square)] += analysis.summary.landings[square];
}

double BoardMap::most_landings() const { return std::ranges::max(landings_); }

void BoardMap::draw_arrows(Svg& svg, Point corner) const {
  ArrowLanes across;
  ArrowLanes upright;
  const auto draw_one = [&](int tail, int head, std::string_view dashes) {
    if (cell_of(tail) == cell_of(head)) return;
    const auto grid = [&](int square) {
      const Box box = box_of(square, {});
      return std::pair<int, int>(std::lround(box.x / side()), std::lround(box.y / side()));
    };
    const auto [left, top] = grid(tail);
    const auto [right, foot] = grid(head);
    const Point lane{left == right ? upright.take(left, top, foot) * 0.11 * side() : 0,
                     top == foot ? across.take(top, left, right) * 0.075 * side() : 0};
    const auto centre = [&](int square) {
      const Box box = box_of(square, corner);
      return Point{box.x + box.width / 2 + lane.x, box.y + box.height / 2 + lane.y};
    };
    // An arrow stops short, so that it is not taken for part of another that starts there.
    const Point from = centre(tail);
    const Point to = centre(head);
    const double part = 1 - 0.08 * side() / std::hypot(to.x - from.x, to.y - from.y);
    svg.arrow(
        from, {std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part)},
        {head > tail ? svg_colour::accent : svg_colour::warning, side() > 60 ? 2 : 1.25, dashes},
        std::clamp(side() / 9, 3.0, 10.0));
  };
  for (const int square : board_.special_squares()) {
    if (board_.squares[square].effect == race::Effect::arrow)
      draw_one(square, board_.squares[square].head, "none");
  }
  for (const auto& [faces, square] : board_.first_rolls) draw_one(board_.start, square, "5 6");
}

// Labels keep to a cell's top and foot, and leave its middle to the ends of arrows.
void BoardMap::label(Svg& svg, const Box& box, int number) const {
  const bool trap = board_.squares[number].trap;
  const double size = std::clamp(std::round(side() / 5.5), 8.0, 13.0);
  const double inset = side() > 60 ? 5 : 3;
  svg.text({box.x + inset, box.y + inset + 0.85 * size}, std::to_string(number),
           {size, trap ? svg_colour::warning : svg_colour::ink, "start", trap});
  if (has_words())
    svg.text({box.x + inset, box.bottom() - inset - 1}, square_word(board_, number),
             {.size = size - 1, .bold = true, .room = box.width - inset});
  if (has_figures()) {
    svg.text({box.right() - inset, box.y + inset + 0.85 * size},
             decimal(landings_[number], landings_[number] < 100 ? 2 : 0),
             {size - 2, svg_colour::ink, "end"});
  }
}

void BoardMap::draw(Svg& svg, Point corner, double most) const {
  for (int cell = first_square(); cell < std::ssize(landings_); ++cell) {
    const Box box = box_of(cell * squares_per_cell(), corner);
    svg.rectangle(box, "#f5f6f8");
    svg.rectangle(box, "#f0b429", landings_[cell] / most);
  }
  for (int square = 0, outlined = 0; square <= board_.finish(); ++square) {
    if (board_.squares[square].trap && std::exchange(outlined, cell_of(square)) != cell_of(square))
      svg.outline(box_of(square, corner), {svg_colour::warning, 1.5});
  }
  for (const race::WhatIf& one : analysis_.what_if) {
    if (!one.matters) continue;
    // The frame goes around a trap's outline, and not over it.
    const double width = side() > 60 ? 3 : 2;
    const Box box = box_of(one.square, corner);
    const double out = 0.75 + width / 2;
    svg.outline({box.x - out, box.y - out, box.width + 2 * out, box.height + 2 * out},
                {svg_colour::ink, width});
  }
  draw_arrows(svg, corner);
  for (int square = first_square(); square <= board_.finish() && side() >= 24; ++square)
    label(svg, box_of(square, corner), square);
}

}  // namespace drought::plots
