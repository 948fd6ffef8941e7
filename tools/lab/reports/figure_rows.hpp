#pragma once

#include <functional>
#include <string>
#include <vector>

#include "randomizers/figures/figures.hpp"
#include "randomizers/support/numbers.hpp"
#include "tools/lab/output/table.hpp"

namespace drought::lab {

struct FigureRow {
  std::string label;
  std::function<std::string(const Figures&)> text;
};

inline std::string i_droughts_text(const Figures& figures) {
  const DroughtFigures& droughts = figures.droughts[*tetrominoes.find('I')];
  return droughts.mean ? percent(droughts.at_least(classic_drought)) : "-";
}

/// The figures that measure, exact and audit all show, in their order.
inline std::vector<FigureRow> figure_rows() {
  return {
      {"Max drought", [](const Figures& f) { return bound_text(f.pooled.max); }},
      {"I droughts of 13+", i_droughts_text},
      {"Drought spread (sd)", [](const Figures& f) { return decimal_text(f.pooled.deviation, 3); }},
      {"Mean drought", [](const Figures& f) { return decimal_text(f.pooled.mean, 3); }},
      {"Longest streak", [](const Figures& f) { return bound_text(f.max_streak); }},
      {"Repeat rate", [](const Figures& f) { return percent(f.repeat_rate, 3); }},
      {"  as odds", [](const Figures& f) { return one_in(f.repeat_rate); }}};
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
