#include "tools/lab/reports/measure_report.hpp"

#include "tools/lab/reports/drought_plot.hpp"
#include "tools/lab/reports/figure_rows.hpp"

namespace drought::lab {
namespace {

Cell exact_cell(const Compared& one, const FigureRow& row) {
  return {one.exact ? row.text(*one.exact) : "-", Ink::faint};
}

std::vector<NamedFigures> sampled_figures(const std::vector<Compared>& all) {
  std::vector<NamedFigures> named;
  named.reserve(all.size());
  for (const Compared& one : all) named.push_back({one.name, one.sampled});
  return named;
}

Table in_columns(const std::vector<Compared>& all) {
  Table table;
  std::vector<Cell> names{""};
  std::vector<Cell> intervals{"  95 % interval"};
  for (const Compared& one : all) {
    names.insert(names.end(), {one.name, "exact"});
    intervals.insert(intervals.end(), {interval_text(one.repeats), ""});
  }
  table.heading(names);
  for (const FigureRow& row : figure_rows()) {
    std::vector<Cell> cells{row.label};
    for (const Compared& one : all)
      cells.insert(cells.end(), {row.text(one.sampled), exact_cell(one, row)});
    table.row(cells);
  }
  table.row(intervals);
  return table;
}

Table in_rows(const std::vector<Compared>& all) {
  using namespace figure_row;
  constexpr std::array columns{headed("Max", max_drought), headed("I 13+", long_i_droughts),
                               headed("Spread", spread), headed("Repeats", repeat_rate)};
  std::vector<Cell> headings{"Randomizer"};
  for (const FigureRow& column : columns) headings.insert(headings.end(), {column.label, "exact"});
  headings.emplace_back("95 % interval");
  Table table;
  table.heading(headings);
  for (const Compared& one : all) {
    std::vector<Cell> cells{one.name};
    for (const FigureRow& column : columns)
      cells.insert(cells.end(), {column.text(one.sampled), exact_cell(one, column)});
    cells.emplace_back(interval_text(one.repeats));
    table.row(cells);
  }
  return table;
}

}  // namespace

std::string measure_table(const std::vector<Compared>& all, const Pen& pen) {
  std::string text = (all.size() <= 3 ? in_columns(all) : in_rows(all)).text(pen);
  if (all.size() == 1) text += "\n" + piece_table(all[0].sampled).text(pen);
  return text + drought_histograms(sampled_figures(all), pen);
}

std::string measure_plot(const std::vector<Compared>& all, const std::string& method) {
  std::vector<NamedFigures> solved;
  for (const Compared& one : all) {
    if (one.exact) solved.push_back({one.name, *one.exact});
  }
  return drought_plot(sampled_figures(all), solved,
                      method + (solved.empty() ? "" : ". The last chart is exact."));
}

}  // namespace drought::lab
