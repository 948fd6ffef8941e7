#include "tools/lab/tables/exact.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/lab/tables/figure_rows.hpp"
#include "tools/lab/tables/question.hpp"

namespace drought::lab {
namespace {

std::string witnesses_of(const Finding& one) {
  const Figures& figures = *one.exact;
  std::string text;
  const auto add = [&](const char* what, const Extreme& extreme) {
    if (extreme.value.value_or(0) > 0)
      text += witness_line(fmt::format("{} of {}", what, *extreme.value), extreme.witness);
  };
  add("A drought", figures.max_dealt_drought);
  if (figures.max_streak > 1U) add("A streak", {figures.max_streak, figures.streak_witness});
  add("An S/Z flood", figures.max_sz_run.value_or(Extreme()));
  return text.empty() ? ""
                      : fmt::format("\nOpenings of {} that reach its worst\n{}", one.name(), text);
}

std::string solved_in_columns(const Findings& findings, const Pen& pen) {
  Table table;
  std::vector<Cell> names{""};
  for (const Finding& one : findings.all) names.emplace_back(one.name());
  table.heading(names);
  std::vector<FigureRow> rows = rows_for(findings.any_tetrominoes(), figure_rows());
  rows.insert(rows.end(), {figure_row::entropy, figure_row::best_guess, figure_row::states});
  for (const FigureRow& row : rows) {
    std::vector<Cell> cells{row.label};
    for (const Finding& one : findings.all) cells.emplace_back(row.of(*one.exact));
    table.row(cells);
  }
  std::string text = table.text(pen);
  if (findings.all.size() == 1) text += "\n" + piece_table(*findings.all[0].exact).text(pen);
  if (findings.question) return text;
  for (const Finding& one : findings.all) text += witnesses_of(one);
  return text;
}

Table solved_in_rows(const Findings& findings) {
  using namespace figure_row;
  const std::vector<FigureRow> columns = rows_for(
      findings.any_tetrominoes(),
      {max_drought, headed("I 13+", long_i_droughts), headed("Spread", spread),
       headed("Streak", streak), headed("S/Z flood", sz_flood), headed("Repeats", repeat_rate),
       headed("Bits", entropy), headed("Best guess", best_guess), states});
  std::vector<Cell> headings{"Randomizer"};
  for (const FigureRow& column : columns) headings.emplace_back(column.label);
  Table table;
  table.heading(headings);
  for (const Finding& one : findings.all) {
    std::vector<Cell> cells{one.name()};
    for (const FigureRow& column : columns)
      cells.emplace_back(one.exact ? column.of(*one.exact) : "-");
    if (!one.exact) cells.back() = {"too many", Ink::faint};
    table.row(cells);
  }
  return table;
}

}  // namespace

std::string exact_table(const Findings& findings, const Pen& pen) {
  const bool few =
      findings.all.size() <= 3 &&
      std::ranges::all_of(findings.all, [](const Finding& one) { return one.exact.has_value(); });
  return findings.method + "\n\n" +
         (few ? solved_in_columns(findings, pen) : solved_in_rows(findings).text(pen)) +
         answers_text(findings, pen);
}

}  // namespace drought::lab
