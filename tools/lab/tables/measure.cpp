#include "tools/lab/tables/measure.hpp"

#include "tools/lab/tables/figure_rows.hpp"
#include "tools/lab/tables/question.hpp"

namespace drought::lab {
namespace {

Cell exact_cell(const Finding& one, const FigureRow& row) {
  return {one.exact ? row.of(*one.exact) : "-", Ink::faint};
}

Table in_columns(const Findings& findings) {
  Table table;
  std::vector<Cell> names{""};
  std::vector<Cell> intervals{"  95 % interval"};
  for (const Finding& one : findings.all) {
    names.insert(names.end(), {one.name(), "exact"});
    intervals.insert(intervals.end(), {interval_text(one.repeats), ""});
  }
  table.heading(names);
  for (const FigureRow& row : rows_for(findings.any_tetrominoes(), figure_rows())) {
    std::vector<Cell> cells{row.label};
    for (const Finding& one : findings.all)
      cells.insert(cells.end(), {row.of(*one.sampled), exact_cell(one, row)});
    table.row(cells);
  }
  table.row(intervals);
  return table;
}

Table in_rows(const Findings& findings) {
  using namespace figure_row;
  const std::vector<FigureRow> columns = rows_for(
      findings.any_tetrominoes(),
      {headed("Max", max_drought), headed("I 13+", long_i_droughts), headed("Spread", spread),
       headed("S/Z flood", sz_flood), headed("Repeats", repeat_rate)});
  std::vector<Cell> headings{"Randomizer"};
  for (const FigureRow& column : columns) headings.insert(headings.end(), {column.label, "exact"});
  headings.emplace_back("95 % interval");
  Table table;
  table.heading(headings);
  for (const Finding& one : findings.all) {
    std::vector<Cell> cells{one.name()};
    for (const FigureRow& column : columns)
      cells.insert(cells.end(), {column.of(*one.sampled), exact_cell(one, column)});
    cells.emplace_back(interval_text(one.repeats));
    table.row(cells);
  }
  return table;
}

}  // namespace

std::string measure_table(const Findings& findings, const Pen& pen) {
  std::string text =
      (findings.all.size() <= 3 ? in_columns(findings) : in_rows(findings)).text(pen);
  if (findings.all.size() == 1) text += "\n" + piece_table(*findings.all[0].sampled).text(pen);
  return findings.method + "\n\n" + text + answers_text(findings, pen);
}

}  // namespace drought::lab
