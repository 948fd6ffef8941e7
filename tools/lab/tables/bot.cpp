#include "tools/lab/tables/bot.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "tools/plots/chart.hpp"
#include "tools/plots/series.hpp"

namespace drought::lab {
namespace {

using studies::BotResults;
using studies::drought_ranges;
using studies::DroughtCost;

std::string points_text(double points) { return grouped(std::llround(points)); }

struct GameFigure {
  const char* title;
  Estimate (BotResults::*of)() const;
  bool share;

  std::string text(double value) const { return share ? percent(value, 1) : points_text(value); }
};
constexpr std::array<GameFigure, 3> game_figures{{{"Score", &BotResults::mean_score, false},
                                                  {"Tetris rate", &BotResults::tetris_rate, true},
                                                  {"Survived", &BotResults::survival_rate, true}}};

struct CostFigure {
  const char* title;
  const char* unit;
  double (*of)(const DroughtCost&);
};
constexpr std::array<CostFigure, 3> cost_figures{
    {{"Lines burned", "Lines in each drought",
      [](const DroughtCost& cost) { return cost.mean_burned_lines(); }},
     {"Stack height", "Rows at its highest",
      [](const DroughtCost& cost) { return cost.mean_peak(); }},
     {"Topped out", "Share of droughts",
      [](const DroughtCost& cost) { return cost.top_out_rate().value; }}}};

/// "7-12"
std::string range_text(std::size_t range) {
  if (range + 1 == drought_ranges.size()) return fmt::format("{}+", drought_ranges[range]);
  return fmt::format("{}-{}", drought_ranges[range], drought_ranges[range + 1] - 1);
}

Cell interval_cell(const Estimate& estimate, bool share) {
  if (!estimate.ci95) return {"-", Ink::faint};
  const auto [low, high] = *estimate.ci95;
  return {
      share ? fmt::format("{:.1f}-{:.1f}", std::floor(1000 * low) / 10, std::ceil(1000 * high) / 10)
            : points_text(low) + "-" + points_text(high),
      Ink::faint};
}

std::string scores_table(const std::vector<BotRow>& rows, const Pen& pen) {
  const double first = rows[0].results.mean_score().value;
  Table table;
  table.heading({"Randomizer", "Score", "95 % interval", "Tetris rate", "interval", "Survived",
                 "interval", rows.size() > 1 ? "vs " + shortened(rows[0].name, 10) : ""});
  for (const BotRow& row : rows) {
    std::vector<Cell> cells{shortened(row.name, 24)};
    for (const GameFigure& figure : game_figures) {
      const Estimate estimate = (row.results.*figure.of)();
      cells.insert(cells.end(),
                   {figure.text(estimate.value), interval_cell(estimate, figure.share)});
    }
    const double lead = row.results.mean_score().value - first;
    cells.emplace_back(&row == rows.data() ? ""
                                           : (lead < 0 ? "-" : "+") + points_text(std::abs(lead)));
    table.row(cells);
  }
  return table.text(pen);
}

std::string costs_table(const std::vector<BotRow>& rows, const Pen& pen) {
  Table table;
  table.heading({"Randomizer", "I drought", "Droughts", "Lines burned", "Stack height",
                 "Topped out", "Risk"});
  for (const BotRow& row : rows) {
    std::string name = shortened(row.name, 24);
    for (std::size_t range = 0; range < drought_ranges.size(); ++range) {
      const DroughtCost& cost = row.results.droughts[range];
      if (cost.droughts == 0) continue;
      table.row({std::exchange(name, ""), range_text(range), grouped(cost.droughts),
                 decimal_text(cost.mean_burned_lines()), decimal_text(cost.mean_peak(), 1),
                 grouped(cost.top_outs),
                 cost.top_outs == 0 ? "-" : one_in(cost.top_out_rate().value)});
    }
    if (!name.empty()) table.row({name, {"none ended", Ink::faint}});
  }
  return table.text(pen);
}

constexpr double bar_pitch = 28;
/// A mean over fewer droughts than this would be drawn as if it were known.
constexpr std::uint64_t fewest_droughts_drawn = 30;

void draw_game_figure(Svg& svg, const Box& area, const GameFigure& figure,
                      const std::vector<BotRow>& rows, const std::vector<Stroke>& strokes) {
  Axis axis{"", 0, 1.25, false, percent_tick, {0, 0.5, 1}};
  if (!figure.share) {
    double most = 1;
    for (const BotRow& row : rows) {
      const Estimate score = row.results.mean_score();
      most = std::max(most, score.ci95 ? score.ci95->high : score.value);
    }
    axis = {"", 0, 1.25 * most};
    for (int tick = 0; tick * round_step(most / 4) <= axis.high; ++tick)
      axis.ticks.push_back(tick * round_step(most / 4));
  }
  const Chart chart(svg, area, figure.title, axis,
                    {.high = area.height, .tick_text = [](double) { return ""; }, .ticks = {0}});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double level = area.height - bar_pitch * (i + 0.5);
    const Estimate estimate = (rows[i].results.*figure.of)();
    const Interval interval = estimate.ci95.value_or(Interval{estimate.value, estimate.value});
    const Point start = chart.at(0, level);
    svg.rectangle({start.x, start.y - 9, chart.at(estimate.value, level).x - start.x, 18},
                  strokes[i].colour, 0.8);
    chart.curve({{interval.low, level}, {interval.high, level}}, {svg_colour::ink, 2});
    svg.text({chart.at(interval.high, level).x + 6, start.y + 4}, figure.text(estimate.value));
  }
}

void draw_cost_figure(Svg& svg, const Box& area, const CostFigure& figure,
                      const std::vector<BotRow>& rows, const std::vector<Stroke>& strokes) {
  std::vector<std::vector<Point>> curves(rows.size());
  double most = 0.01;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t range = 0; range < drought_ranges.size(); ++range) {
      const DroughtCost& cost = rows[i].results.droughts[range];
      if (cost.droughts < fewest_droughts_drawn) continue;
      curves[i].push_back({static_cast<double>(range), figure.of(cost)});
      most = std::max(most, figure.of(cost));
    }
  }
  Axis lengths{"Pieces without an I", -0.3, drought_ranges.size() - 0.7, false,
               [](double range) { return range_text(std::lround(range)); }};
  for (std::size_t range = 0; range < drought_ranges.size(); ++range)
    lengths.ticks.push_back(static_cast<double>(range));
  Axis cost{figure.unit, 0, 1.1 * most};
  if (&figure == &cost_figures.back()) cost.tick_text = percent_tick;
  const Chart chart(svg, area, figure.title, lengths, cost);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    chart.curve(curves[i], strokes[i]);
    for (const Point point : curves[i])
      svg.circle(chart.at(point.x, point.y), 3.5, strokes[i].colour);
  }
}

}  // namespace

std::string stack_table(const std::vector<BotRow>& rows, const Pen& pen) {
  if (rows.empty()) return {};
  return scores_table(rows, pen) + "\n" + pen(Ink::bold, "What a drought costs") + "\n" +
         costs_table(rows, pen) + "\n" +
         paragraph(
             "A tetris scores 1,200, and a burn of one, two or three lines 40, 100 or 300. The "
             "tetris "
             "rate is the share of lines that tetrises cleared. Lines burned and the stack's "
             "greatest "
             "height are means over the droughts of that length.");
}

std::string stack_plot(const std::vector<BotRow>& rows, const std::string& method) {
  std::vector<std::string> names(rows.size());
  std::ranges::transform(rows, names.begin(), &BotRow::name);
  const std::vector<Stroke> strokes = strokes_of(names);
  const double bars = bar_pitch * std::max<std::size_t>(rows.size(), 1);
  constexpr double top = 116;
  Svg svg(1140, bars + 540, "What does a drought cost?", method);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double y = top + bar_pitch * (i + 0.5);
    svg.text({134, y + 4}, shortened(names[i], 16), {.size = 13, .anchor = "end"});
    svg.line({{140, y}, {164, y}}, strokes[i]);
  }
  for (std::size_t i = 0; i < game_figures.size(); ++i) {
    const double x = 174 + 330.0 * i;
    draw_game_figure(svg, {x, top, 260, bars}, game_figures[i], rows, strokes);
    draw_cost_figure(svg, {x, top + bars + 90, 260, 240}, cost_figures[i], rows, strokes);
  }
  svg.text({174, top + bars + 402},
           fmt::format(
               "Black lines are 95 % intervals. A length with fewer than {} droughts is not drawn.",
               fewest_droughts_drawn),
           {.colour = svg_colour::faint});
  return svg.finish();
}

}  // namespace drought::lab
