#pragma once

#include <string>
#include <vector>

#include "randomizers/figures/figures.hpp"
#include "randomizers/support/numbers.hpp"
#include "tools/lab/output/table.hpp"

namespace drought::lab {

struct FigureRow {
  const char* label;
  std::string (*text)(const Figures&);
};

namespace figure_row {

inline constexpr FigureRow max_drought{"Max drought",
                                       [](const Figures& f) { return bound_text(f.pooled.max); }};
inline constexpr FigureRow long_i_droughts{
    "I droughts of 13+", [](const Figures& f) {
      const DroughtFigures& droughts = f.droughts[*tetrominoes.find('I')];
      return droughts.mean ? percent(droughts.at_least(classic_drought)) : "-";
    }};
inline constexpr FigureRow spread{
    "Drought spread (sd)", [](const Figures& f) { return decimal_text(f.pooled.deviation, 3); }};
inline constexpr FigureRow mean_drought{
    "Mean drought", [](const Figures& f) { return decimal_text(f.pooled.mean, 3); }};
inline constexpr FigureRow streak{"Longest streak",
                                  [](const Figures& f) { return bound_text(f.max_streak); }};
inline constexpr FigureRow repeat_rate{"Repeat rate",
                                       [](const Figures& f) { return percent(f.repeat_rate, 3); }};
inline constexpr FigureRow repeat_odds{"  as odds",
                                       [](const Figures& f) { return one_in(f.repeat_rate); }};

// Known only when exact.
inline constexpr FigureRow entropy{
    "Entropy, bits a piece", [](const Figures& f) { return decimal_text(f.entropy_bits, 3); }};
inline constexpr FigureRow best_guess{
    "Best guess is right",
    [](const Figures& f) { return f.best_guess_rate ? percent(*f.best_guess_rate) : "-"; }};
inline constexpr FigureRow states{"States", [](const Figures& f) { return grouped(f.states); }};

}  // namespace figure_row

/// The figures that measure, exact and audit all show, in their order.
inline std::vector<FigureRow> figure_rows() {
  using namespace figure_row;
  return {max_drought, long_i_droughts, spread, mean_drought, streak, repeat_rate, repeat_odds};
}

/// The same figure, as a column of a wide table.
constexpr FigureRow headed(const char* heading, const FigureRow& row) {
  return {heading, row.text};
}

/// "14.279-14.293 %"
inline std::string interval_text(const Interval& interval, int decimals = 3) {
  return decimal_text(100 * interval.low, decimals) + "-" +
         decimal_text(100 * interval.high, decimals) + " %";
}

/// Each piece's share and longest drought.
inline Table piece_table(const Figures& figures) {
  Table table;
  std::vector<Cell> names{"Piece"};
  std::vector<Cell> shares{"Share"};
  std::vector<Cell> longest{"Max drought"};
  for (int piece = 0; piece < tetrominoes.size(); ++piece) {
    names.emplace_back(tetrominoes.name(piece));
    shares.emplace_back(percent(figures.frequency[piece]));
    longest.emplace_back(bound_text(figures.droughts[piece].max));
  }
  table.heading(names);
  table.row(shares);
  table.row(longest);
  return table;
}

}  // namespace drought::lab
