#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "tools/lab/tables/tables.hpp"

namespace drought::lab {
namespace {

using api::NamedDroughts;

constexpr std::size_t most_side_by_side = 3;
constexpr std::size_t histogram_rows = 20;

/// Returns how many lengths should share a row, so that most droughts are not heaped on the last.
std::uint64_t lengths_a_row(const std::vector<NamedDroughts>& all) {
  const auto heaped = [&](std::uint64_t lengths, double share) {
    const auto wider = static_cast<std::uint64_t>(round_step(lengths + 1.0));
    return std::ranges::any_of(all,
                               [&](const NamedDroughts& one) {
                                 return one.droughts.at_least(lengths * histogram_rows) > share;
                               }) &&
           std::ranges::all_of(all, [&](const NamedDroughts& one) {
             return wider <= one.droughts.known_to() / histogram_rows;
           });
  };
  std::uint64_t lengths = 1;
  while (heaped(lengths, lengths == 1 ? 0.25 : 0.05))
    lengths = std::llround(round_step(lengths + 1.0));
  return lengths;
}

/// The row after the last has all the droughts that are longer.
double share_in_row(const DroughtFigures& droughts, std::size_t row, std::uint64_t lengths,
                    std::size_t rows = histogram_rows) {
  return row < rows ? droughts.between(row * lengths, (row + 1) * lengths)
                    : droughts.at_least(row * lengths);
}

std::string side_by_side(const std::vector<NamedDroughts>& all, const Pen& pen,
                         bool of_tetrominoes) {
  const std::uint64_t lengths = lengths_a_row(all);
  const auto share_in = [&](const NamedDroughts& one, std::size_t row) {
    return share_in_row(one.droughts, row, lengths);
  };
  Table table("rrlrlrl");
  std::vector<Cell> names{of_tetrominoes ? "Drought" : "Misses"};
  std::size_t rows = 0;
  double top = 0;
  for (const NamedDroughts& one : all) {
    names.insert(names.end(), {shortened(one.name, all.size() == most_side_by_side ? 16 : 24), ""});
    for (std::size_t row = 0; row <= histogram_rows; ++row) {
      if (share_in(one, row) > 0) rows = std::max(rows, row + 1);
      if (row < histogram_rows) top = std::max(top, share_in(one, row));
    }
  }
  table.heading(names);
  const int width = all.size() == most_side_by_side ? 14 : 24;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::uint64_t length = row * lengths;
    std::string label = grouped(length);
    if (row == histogram_rows) label += '+';
    if (row < histogram_rows && lengths > 1) label += "-" + grouped(length + lengths - 1);
    std::vector<Cell> cells{label};
    for (const NamedDroughts& one : all) {
      const double share = share_in(one, row);
      cells.emplace_back(share > 0 ? percent(share) : "");
      cells.emplace_back(bar(share, top, width),
                         of_tetrominoes && length >= classic_drought ? Ink::red : Ink::green);
    }
    table.row(cells);
  }
  return table.text(pen);
}

std::string sparklines(const std::vector<NamedDroughts>& all, const Pen& pen) {
  constexpr std::array levels{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const std::uint64_t lengths = lengths_a_row(all);
  const std::size_t bins = lengths == 1 ? 30 : histogram_rows;
  const std::size_t width = 60 / bins;
  std::string scale;
  for (std::size_t bin = 0; bin < bins; bin += 5)
    scale += fmt::format("{:<{}}", grouped(bin * lengths), 5 * width);
  Table table("ll");
  table.heading({"Drought", scale + grouped(bins * lengths) + "+"});
  for (const NamedDroughts& one : all) {
    std::vector<double> shares(bins + 1);
    for (std::size_t bin = 0; bin <= bins; ++bin)
      shares[bin] = share_in_row(one.droughts, bin, lengths, bins);
    const double top = std::ranges::max(shares);
    std::string line;
    for (std::size_t at = 0; at < shares.size() * width && top > 0; ++at)
      line += levels[static_cast<int>(std::ceil(8 * shares[at / width] / top))];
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
                               const std::string& heading, bool of_tetrominoes) {
  if (std::ranges::none_of(all,
                           [](const NamedDroughts& one) { return one.droughts.at_least(0) > 0; }))
    return {};
  return "\n" + heading + "\n" +
         (all.size() <= most_side_by_side ? side_by_side(all, pen, of_tetrominoes)
                                          : sparklines(all, pen));
}

}  // namespace drought::lab
