#include "tools/lab/reports/text_charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"

namespace drought::lab {
namespace {

constexpr std::size_t most_side_by_side = 3;

double tallest(const std::vector<NamedFigures>& all) {
  double top = 0;
  for (const NamedFigures& one : all) {
    for (const double share : one.figures.pooled.shares) top = std::max(top, share);
  }
  return top;
}

std::string side_by_side(const std::vector<NamedFigures>& all, const Pen& pen) {
  constexpr std::size_t rows = 20;
  Table table("rrlrlrl");
  std::vector<Cell> names{"Drought"};
  std::size_t shown = 0;
  for (const NamedFigures& one : all) {
    names.insert(names.end(), {shortened(one.name, 16), ""});
    shown = std::max(shown, one.figures.pooled.shares.size());
    if (one.figures.pooled.longer > 0) shown = rows + 1;
  }
  table.heading(names);
  const double top = tallest(all);
  const int width = all.size() == most_side_by_side ? 14 : 24;
  for (std::size_t length = 0; length < std::min(shown, rows + 1); ++length) {
    std::vector<Cell> cells{fmt::format("{}{}", length, length == rows ? "+" : "")};
    for (const NamedFigures& one : all) {
      const DroughtFigures& droughts = one.figures.pooled;
      const double share = length == rows ? droughts.at_least(rows) : droughts.share(length);
      cells.emplace_back(share > 0 ? percent(share) : "");
      cells.emplace_back(bar(share, top, width), length >= classic_drought ? Ink::red : Ink::green);
    }
    table.row(cells);
  }
  return table.text(pen);
}

std::string sparklines(const std::vector<NamedFigures>& all, const Pen& pen) {
  constexpr std::array levels{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  Table table("ll");
  table.heading({"Drought", "0         5         10        15        20        25        30"});
  for (const NamedFigures& one : all) {
    const double top = tallest({one});
    std::string line;
    for (std::size_t length = 0; length <= 30 && top > 0; ++length) {
      const auto level = static_cast<int>(std::ceil(8 * one.figures.pooled.share(length) / top));
      (line += levels[level]) += levels[level];
    }
    table.row({shortened(one.name, 24), {line, Ink::green}});
  }
  return table.text(pen);
}

}  // namespace

std::string bar(double value, double full, int width) {
  constexpr std::array parts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  if (value <= 0 || full <= 0) return {};
  const long eighths = std::max(1L, std::lround(8 * width * std::min(1.0, value / full)));
  std::string text;
  for (long i = 0; i < eighths / 8; ++i) text += "█";
  return text + parts[eighths % 8];
}

std::string drought_histograms(const std::vector<NamedFigures>& all, const Pen& pen) {
  if (tallest(all) == 0) return {};
  return "\nShare of droughts by length, all pieces together (0 is a repeat)\n" +
         (all.size() <= most_side_by_side ? side_by_side(all, pen) : sparklines(all, pen));
}

}  // namespace drought::lab
