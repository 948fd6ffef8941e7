#pragma once

#include <string>
#include <vector>

#include "randomizers/figures/figures.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/tables/table.hpp"

namespace drought::lab {

struct FigureRow {
  Message label;
  std::string (*text)(const Figures&);
  bool tetrominoes_only = false;

  std::string of(const Figures& figures) const {
    return tetrominoes_only && figures.alphabet != tetrominoes ? "-" : text(figures);
  }
  std::string of(const std::optional<Figures>& figures) const {
    return figures ? of(*figures) : "-";
  }
};

namespace figure_row {

inline constexpr FigureRow max_drought{
    marked("Max drought"), [](const Figures& f) { return bound_text(f.max_dealt_drought.value); }};
inline constexpr FigureRow long_i_droughts{
    marked("I droughts of 13+"),
    [](const Figures& f) {
      const DroughtFigures& droughts = f.droughts[*tetrominoes.find('I')];
      return droughts.mean ? percent(droughts.at_least(classic_drought)) : "-";
    },
    true};
inline constexpr FigureRow sz_flood{
    marked("Longest S/Z flood"), [](const Figures& f) { return bound_text(f.max_sz_run->value); },
    true};
inline constexpr FigureRow spread{marked("Drought spread (sd)"), [](const Figures& f) {
                                    return decimal_text(f.pooled.deviation, 3);
                                  }};
inline constexpr FigureRow mean_drought{
    marked("Mean drought"), [](const Figures& f) { return decimal_text(f.pooled.mean, 3); }};
inline constexpr FigureRow streak{
    // Translators: This is the most times in a row that the same piece can come.
    marked("Longest streak"), [](const Figures& f) { return bound_text(f.max_streak); }};
inline constexpr FigureRow repeat_rate{marked("Repeat rate"),
                                       [](const Figures& f) { return percent(f.repeat_rate, 3); }};
inline constexpr FigureRow repeat_odds{
    // Translators: Keep the two spaces, which indent this row under "Repeat rate".
    marked("  as odds"), [](const Figures& f) { return one_in(f.repeat_rate); }};

// These three are known only if the figures are exact.
inline constexpr FigureRow entropy{marked("Entropy, bits a piece"), [](const Figures& f) {
                                     return decimal_text(f.entropy_bits, 3);
                                   }};
inline constexpr FigureRow best_guess{
    marked("Best guess is right"),
    [](const Figures& f) { return f.best_guess_rate ? percent(*f.best_guess_rate) : "-"; }};
inline constexpr FigureRow states{marked("States"),
                                  [](const Figures& f) { return grouped(f.states); }};

}  // namespace figure_row

/// Returns the figures that measure, exact and audit all show, in their order.
inline std::vector<FigureRow> figure_rows() {
  using namespace figure_row;
  return {max_drought, long_i_droughts, spread,      mean_drought,
          streak,      sz_flood,        repeat_rate, repeat_odds};
}

/// Leaves out the figures that none of the randomizers has.
inline std::vector<FigureRow> rows_for(bool any_tetrominoes, std::vector<FigureRow> rows) {
  std::erase_if(rows,
                [&](const FigureRow& row) { return row.tetrominoes_only && !any_tetrominoes; });
  return rows;
}

/// Gives a figure a short heading, to be a column of a wide table on the command line.
constexpr FigureRow headed(const char* heading, const FigureRow& row) {
  return {{.english = heading}, row.text, row.tetrominoes_only};
}

/// Writes an interval of shares, as in "14.279-14.293 %".
inline std::string interval_text(const Interval& interval, int decimals = 3) {
  return with_percent_sign(decimal(100 * interval.low, decimals) + "-" +
                           decimal(100 * interval.high, decimals));
}

/// Lists each piece's share and longest drought, across the page if they fit, or else down it.
inline Table piece_table(const Figures& figures) {
  const Alphabet& alphabet = figures.alphabet;
  const bool across = alphabet.size() <= tetrominoes.size() && alphabet.separator().empty();
  Table table;
  const std::vector<Cell> labels{tr("Piece"), tr_in("of all draws", "Share"), tr("Max drought")};
  across ? table.column(labels) : table.heading(labels);
  for (int piece = 0; piece < alphabet.size(); ++piece) {
    const std::vector<Cell> cells{alphabet.name(piece), percent(figures.frequency[piece]),
                                  bound_text(figures.droughts[piece].max)};
    across ? table.column(cells) : table.row(cells);
  }
  return table;
}

}  // namespace drought::lab
