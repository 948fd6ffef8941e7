#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "tools/lab/tables/tables.hpp"

namespace drought::lab {
namespace {

using plots::lines_text;
using studies::drought_ranges;
using studies::DroughtCost;
using BotRow = api::BotResult::Row;
using BotRows = std::span<const BotRow>;

Cell interval_cell(const Estimate& estimate, bool share) {
  if (!estimate.ci95) return {"-", Ink::faint};
  const auto [low, high] = *estimate.ci95;
  return {
      share ? fmt::format("{:.1f}-{:.1f}", std::floor(1000 * low) / 10, std::ceil(1000 * high) / 10)
            : whole_text(low) + "-" + whole_text(high),
      Ink::faint};
}

std::string scores_table(BotRows rows, const Pen& pen) {
  const double first = rows[0].totals.mean_score().value;
  Table table;
  table.heading({"Randomizer", "Score", "95 % interval", "Tetris rate", "interval", "Survived",
                 "interval", rows.size() > 1 ? "vs " + shortened(rows[0].name, 10) : ""});
  for (const BotRow& row : rows) {
    std::vector<Cell> cells{shortened(row.name, 24)};
    for (const plots::GameFigure& figure : plots::game_figures) {
      const Estimate estimate = (row.totals.*figure.of)();
      cells.insert(cells.end(),
                   {figure.text(estimate.value), interval_cell(estimate, figure.is_share)});
    }
    const double lead = row.totals.mean_score().value - first;
    cells.emplace_back(&row == rows.data() ? ""
                                           : (lead < 0 ? "-" : "+") + whole_text(std::abs(lead)));
    table.row(cells);
  }
  return table.text(pen);
}

std::string costs_table(BotRows rows, const Pen& pen) {
  Table table;
  table.heading({"Randomizer", "I drought", "Droughts", "Lines burned", "Stack height",
                 "Topped out", "Risk"});
  for (const BotRow& row : rows) {
    std::string name = shortened(row.name, 24);
    for (std::size_t range = 0; range < drought_ranges.size(); ++range) {
      const DroughtCost& cost = row.totals.droughts[range];
      if (cost.droughts == 0) continue;
      table.row({std::exchange(name, ""), plots::range_text(range), grouped(cost.droughts),
                 decimal_text(cost.mean_burned_lines()), decimal_text(cost.mean_peak(), 1),
                 grouped(cost.top_outs),
                 cost.top_outs == 0 ? "-" : one_in(cost.top_out_rate().value)});
    }
    if (!name.empty()) table.row({name, {"none ended", Ink::faint}});
  }
  return table.text(pen);
}

std::string stack_table(BotRows rows, bool classic, const Pen& pen) {
  const char* scoring =
      classic ? "The score is the real one, from that level."
              : "A tetris scores 1,200, and a burn of one, two or three lines 40, 100 or 300.";
  return scores_table(rows, pen) + "\n" + pen(Ink::bold, "What a drought costs") + "\n" +
         costs_table(rows, pen) + "\n" +
         plots::paragraph(fmt::format(
             "{} The tetris rate is the share of lines that tetrises cleared. Lines burned and the "
             "stack's greatest height are means over the droughts of that length.",
             scoring));
}

std::string survival_table(BotRows rows, const Pen& pen) {
  double most = 0;
  for (const BotRow& row : rows) most = std::max(most, row.totals.mean_lines().value);
  const double first = rows[0].totals.mean_lines().value;
  const bool compares = rows.size() > 1;
  Table table("lrrrrrl");
  table.heading({"Randomizer", "Mean lines", "95 % interval", "Median", "Capped",
                 compares ? "vs " + shortened(rows[0].name, 10) : ""});
  for (const BotRow& row : rows) {
    const auto [mean, interval] = row.totals.mean_lines();
    std::vector<Cell> cells{
        shortened(row.name, 24),
        plots::mean_lines_text(row.totals),
        {interval ? lines_text(interval->low) + "-" + lines_text(interval->high) : "-", Ink::faint},
        lines_text(row.totals.median_lines()),
        grouped(row.totals.capped)};
    if (compares) {
      cells.emplace_back(first > 0 ? fmt::format("{:.2f}x", mean / first) : "-");
      cells.emplace_back(bar(mean, most, 20), Ink::green);
    }
    table.row(cells);
  }
  return table.text(pen);
}

std::string dig_table(BotRows rows, const Pen& pen) {
  Table table("llrrrr");
  table.heading(
      {"Randomizer", "Holes", "Mean pieces", "95 % interval", "9 digs in 10", "Finished"});
  for (const BotRow& row : rows) {
    const studies::Lengths& digs = row.totals.digs;
    std::vector<Cell> cells{
        shortened(row.name, 24),
        shortened(row.holes, 24),
        "-",
        "-",
        "-",
        fmt::format("{} of {}", grouped(digs.games()), grouped(row.totals.games))};
    if (digs.games() > 0) {
      const auto [mean, interval] = digs.mean();
      cells[2] = decimal_text(mean, 1);
      cells[3] = {
          interval ? decimal_text(interval->low, 1) + "-" + decimal_text(interval->high, 1) : "-",
          Ink::faint};
      cells[4] = grouped(digs.quantile(0.05)) + "-" + grouped(digs.quantile(0.95));
    }
    table.row(cells);
  }
  return table.text(pen) + "\n" +
         plots::paragraph(
             "The bot always plays equally well, so the range of 9 digs in 10 is all luck. "
             "A dig that was not finished is left out of the figures.");
}

}  // namespace

std::string table_of(const api::BotResult& result, const Pen& pen) {
  const BotRows rows = result.played();
  std::string method = plots::method_text(result) + "\n\n";
  if (rows.empty()) return method;
  if (result.study.dig) return method + dig_table(rows, pen);
  return method + (result.stacks() ? stack_table(rows, result.study.classic.has_value(), pen)
                                   : survival_table(rows, pen));
}

}  // namespace drought::lab
