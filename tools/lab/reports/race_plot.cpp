#include "tools/lab/reports/race_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "randomizers/support/numbers.hpp"
#include "tools/lab/output/chart.hpp"
#include "tools/race/simulate.hpp"

namespace drought::lab {
namespace {

constexpr double board_width = 976;
constexpr double board_top = 520;
constexpr std::string_view heat = "#f0b429";

void draw_lengths(Svg& svg, const race::Summary& summary) {
  const LengthBins bins = length_bins(summary, 150);
  const double left = bins.first - 0.5;
  const Chart chart(
      svg, {90, 116, 918, 270}, "How long a game lasts",
      {"Rounds", left, left + bins.width * bins.shares.size()},
      {bins.width == 1 ? "Share of games" : fmt::format("Share of games, by {} rounds", bins.width),
       0, std::ranges::max(bins.shares) * 1.15, false, percent_tick});
  for (std::size_t bin = 0; bin < bins.shares.size(); ++bin) {
    const Point top = chart.at(left + bin * bins.width, bins.shares[bin]);
    const Point foot = chart.at(left + (bin + 0.88) * bins.width, 0);
    svg.rectangle({top.x, top.y, foot.x - top.x, foot.y - top.y}, svg_colour::accent, 0.85);
  }
  chart.mark(summary.rounds_quantile(0.5), "median " + grouped(summary.rounds_quantile(0.5)));
  chart.mark(summary.mean_rounds->value, fmt::format("mean {:.1f}", summary.mean_rounds->value), 1);
  chart.mark(summary.rounds_quantile(0.99),
             "99 % end by " + grouped(summary.rounds_quantile(0.99)));
}

/// The squares wind up from the bottom left. On a huge board a cell stands for several.
class Grid {
 public:
  explicit Grid(int squares)
      : per_cell_((squares + most_cells - 1) / most_cells),
        cells_((squares + per_cell_ - 1) / per_cell_),
        columns_(std::max(12, static_cast<int>(std::ceil(std::sqrt(cells_ * 1.6))))),
        rows_((cells_ + columns_ - 1) / columns_) {}

  int per_cell() const { return per_cell_; }
  double side() const { return board_width / columns_; }
  double height() const { return rows_ * side(); }

  Box box(int square) const {
    const int cell = square / per_cell_;
    const int row = cell / columns_;
    const int column = row % 2 == 0 ? cell % columns_ : columns_ - 1 - cell % columns_;
    return {32 + column * side(), board_top + (rows_ - 1 - row) * side(), side() * 0.96,
            side() * 0.96};
  }
  Point centre(int square) const {
    return {box(square).x + side() * 0.48, box(square).y + side() * 0.48};
  }

 private:
  static constexpr int most_cells = 2500;
  int per_cell_;
  int cells_;
  int columns_;
  int rows_;
};

void label_square(Svg& svg, const Grid& grid, const race::Board& board, int number,
                  double landings) {
  constexpr std::array words{"", "again", "back", "skip", "restart", "win", "", "repeat", "hold"};
  const Box box = grid.box(number);
  const race::Square& square = board.squares[number];
  const double size = std::min(11.0, grid.side() / 3.6);
  std::string word = words[static_cast<int>(square.effect)];
  if (number == 0 || number == board.finish()) word = number == 0 ? "start" : "finish";
  svg.text({box.x + 2, box.y + size + 1}, std::to_string(number),
           {size, square.trap ? svg_colour::warning : svg_colour::ink, "start", square.trap});
  svg.text({box.x + box.width / 2, box.y + box.height * 0.66}, word,
           {size * 1.05, svg_colour::ink, "middle", true});
  if (grid.side() > 50)
    svg.text({box.right() - 3, box.bottom() - 4}, fmt::format("{:.2f}", landings),
             {10, svg_colour::faint, "end"});
}

void draw_board(Svg& svg, const Grid& grid, const race::Race& race, const race::Summary& summary) {
  const race::Board& board = race.board;
  std::vector<double> landings = summary.landings;
  for (int square = 0; square <= board.finish(); ++square) {
    if (square % grid.per_cell() != 0)
      landings[square - square % grid.per_cell()] += std::exchange(landings[square], 0);
  }
  const double most = std::ranges::max(landings);
  svg.text({32, board_top - 40}, "Where players land", {.size = 15, .bold = true});
  svg.text(
      {32, board_top - 18},
      fmt::format(
          "Deeper is more often, up to {:.2f} landings a game. Blue arrows "
          "lead on, red ones back; traps are outlined.{}",
          most, grid.per_cell() > 1 ? fmt::format(" A cell is {} squares.", grid.per_cell()) : ""),
      {12, svg_colour::faint});
  for (int square = 0; square <= board.finish(); square += grid.per_cell()) {
    const Box box = grid.box(square);
    svg.rectangle(box, "#f5f6f8");
    svg.rectangle(box, heat, landings[square] / most);
    if (board.squares[square].trap) {
      svg.line({{box.x, box.y},
                {box.right(), box.y},
                {box.right(), box.bottom()},
                {box.x, box.bottom()},
                {box.x, box.y}},
               {svg_colour::warning, 2});
    }
  }
  for (const int square : board.special_squares()) {
    const int head = board.squares[square].head;
    if (board.squares[square].effect != race::Effect::arrow ||
        head / grid.per_cell() == square / grid.per_cell())
      continue;
    svg.arrow(grid.centre(square), grid.centre(head),
              {head > square ? svg_colour::accent : svg_colour::warning, 1.5});
  }
  for (int square = 0; square <= board.finish() && grid.side() >= 24; ++square)
    label_square(svg, grid, board, square, landings[square]);
}

}  // namespace

LengthBins length_bins(const race::Summary& summary, int most) {
  const std::uint64_t last = summary.rounds_quantile(0.995);
  const std::uint64_t first = summary.rounds_quantile(1e-5);
  LengthBins bins{
      .width = static_cast<std::uint64_t>(std::max(1.0, round_step((last - first + 1.0) / most)))};
  bins.first = (std::max<std::uint64_t>(first, 1) - 1) / bins.width * bins.width + 1;
  bins.shares.resize((last - bins.first) / bins.width + 1);
  for (std::uint64_t length = bins.first; length < summary.rounds.size(); ++length) {
    if (const std::uint64_t bin = (length - bins.first) / bins.width; bin < bins.shares.size())
      bins.shares[bin] += summary.rounds[length];
  }
  return bins;
}

std::string race_plot(const race::Race& race, const race::Summary& summary,
                      std::string_view method) {
  const Grid grid(race.board.finish() + 1);
  Svg svg(1040, board_top + grid.height() + 28, race.board.name, method);
  draw_lengths(svg, summary);
  draw_board(svg, grid, race, summary);
  return svg.finish();
}

}  // namespace drought::lab
