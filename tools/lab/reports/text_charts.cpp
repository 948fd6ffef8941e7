#include "tools/lab/reports/text_charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"

namespace drought::lab {
namespace {

constexpr std::size_t most_side_by_side = 3;

double tallest(const std::vector<NamedDroughts>& all) {
  double top = 0;
  for (const NamedDroughts& one : all) {
    for (const double share : one.droughts.shares) top = std::max(top, share);
  }
  return top;
}

constexpr std::size_t histogram_rows = 20;

/// How many lengths share a row, so that most droughts are not heaped on the last.
std::size_t lengths_a_row(const std::vector<NamedDroughts>& all) {
  const auto heaped = [&](std::size_t lengths, double share) {
    return std::ranges::any_of(all, [&](const NamedDroughts& one) {
      return one.droughts.at_least(lengths * histogram_rows) > share;
    });
  };
  if (!heaped(1, 0.25)) return 1;
  std::size_t lengths = 2;
  while (lengths < 200 && heaped(lengths, 0.05)) lengths = std::lround(round_step(lengths + 1.0));
  return lengths;
}

std::string side_by_side(const std::vector<NamedDroughts>& all, const Pen& pen) {
  const std::size_t lengths = lengths_a_row(all);
  const auto share_in = [&](const NamedDroughts& one, std::size_t row) {
    double share = row == histogram_rows ? one.droughts.at_least(row * lengths) : 0;
    for (std::size_t i = 0; row < histogram_rows && i < lengths; ++i)
      share += one.droughts.share(row * lengths + i);
    return share;
  };
  Table table("rrlrlrl");
  std::vector<Cell> names{"Drought"};
  std::size_t rows = 0;
  double top = 0;
  for (const NamedDroughts& one : all) {
    names.insert(names.end(), {shortened(one.name, 16), ""});
    for (std::size_t row = 0; row <= histogram_rows; ++row) {
      if (share_in(one, row) > 0) rows = std::max(rows, row + 1);
      if (row < histogram_rows) top = std::max(top, share_in(one, row));
    }
  }
  table.heading(names);
  const int width = all.size() == most_side_by_side ? 14 : 24;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t length = row * lengths;
    std::string label = std::to_string(length);
    if (row == histogram_rows) label += '+';
    if (row < histogram_rows && lengths > 1) label += fmt::format("-{}", length + lengths - 1);
    std::vector<Cell> cells{label};
    for (const NamedDroughts& one : all) {
      const double share = share_in(one, row);
      cells.emplace_back(share > 0 ? percent(share) : "");
      cells.emplace_back(bar(share, top, width), length >= classic_drought ? Ink::red : Ink::green);
    }
    table.row(cells);
  }
  return table.text(pen);
}

std::string sparklines(const std::vector<NamedDroughts>& all, const Pen& pen) {
  constexpr std::array levels{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  Table table("ll");
  table.heading({"Drought", "0         5         10        15        20        25        30"});
  for (const NamedDroughts& one : all) {
    const double top = tallest({one});
    std::string line;
    for (std::size_t length = 0; length <= 30 && top > 0; ++length) {
      const auto level = static_cast<int>(std::ceil(8 * one.droughts.share(length) / top));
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

std::string drought_histograms(const std::vector<NamedDroughts>& all, const Pen& pen,
                               const std::string& pieces) {
  if (tallest(all) == 0) return {};
  return (pieces.empty() ? "\nShare of droughts by length, all pieces together (0 is a repeat)\n"
                         : fmt::format("\nShare of the waits for {}, by length\n", pieces)) +
         (all.size() <= most_side_by_side ? side_by_side(all, pen) : sparklines(all, pen));
}

}  // namespace drought::lab
