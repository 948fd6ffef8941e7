#include "tools/lab/reports/exact_report.hpp"

#include <fmt/format.h>

#include "randomizers/support/text.hpp"
#include "tools/lab/reports/figure_rows.hpp"

namespace drought::lab {
namespace {

std::vector<FigureRow> exact_rows() {
  std::vector<FigureRow> rows = figure_rows();
  rows.insert(rows.end(), {figure_row::entropy, figure_row::best_guess, figure_row::states});
  return rows;
}

std::string solved_in_columns(const std::vector<NamedFigures>& solved, const Pen& pen) {
  Table table;
  std::vector<Cell> names{""};
  for (const NamedFigures& one : solved) names.emplace_back(one.name);
  table.heading(names);
  for (const FigureRow& row : exact_rows()) {
    std::vector<Cell> cells{row.label};
    for (const NamedFigures& one : solved) cells.emplace_back(row.text(one.figures));
    table.row(cells);
  }
  std::string text = table.text(pen);
  if (solved.size() == 1) text += "\n" + piece_table(solved[0].figures).text(pen);
  for (const auto& [name, figures] : solved) {
    if (!figures.pooled.max) continue;
    text += fmt::format("\nAn opening of {} that reaches {}: {}\n", name, *figures.pooled.max,
                        shortened(figures.witness, 200));
  }
  return text;
}

Table solved_in_rows(const std::vector<NamedFigures>& solved,
                     const std::vector<std::string>& unsolved) {
  using namespace figure_row;
  constexpr std::array columns{max_drought,
                               headed("I 13+", long_i_droughts),
                               headed("Spread", spread),
                               headed("Streak", streak),
                               headed("Repeats", repeat_rate),
                               headed("Bits", entropy),
                               headed("Best guess", best_guess),
                               states};
  std::vector<Cell> headings{"Randomizer"};
  for (const FigureRow& column : columns) headings.emplace_back(column.label);
  Table table;
  table.heading(headings);
  for (const NamedFigures& one : solved) {
    std::vector<Cell> cells{one.name};
    for (const FigureRow& column : columns) cells.emplace_back(column.text(one.figures));
    table.row(cells);
  }
  for (const std::string& name : unsolved) {
    std::vector<Cell> cells(headings.size(), "-");
    cells.front() = name;
    cells.back() = {"too many", Ink::faint};
    table.row(cells);
  }
  return table;
}

}  // namespace

std::string exact_table(const std::vector<NamedFigures>& solved,
                        const std::vector<std::string>& unsolved, const Pen& pen) {
  const bool few = unsolved.empty() && solved.size() <= 3;
  return few ? solved_in_columns(solved, pen) : solved_in_rows(solved, unsolved).text(pen);
}

Json answer_json(const Question& question, const Answer& answer) {
  Json fields{{"piece", tetrominoes.name(question.piece)},
              {"at_least", question.length},
              {"tail_probability", or_null(answer.tail)}};
  if (answer.in_game) {
    fields.update({{"within", *question.within},
                   {"expected_count", answer.in_game->expected_count},
                   {"chance_of_any", answer.in_game->chance_of_any}});
  }
  return fields;
}

std::string answers_table(const Question& question, const std::vector<Answer>& answers,
                          const Pen& pen) {
  const auto& [piece, length, within] = question;
  Table table;
  std::vector<Cell> heading{"Randomizer", "Share of droughts", "As odds"};
  if (within) heading.insert(heading.end(), {"Expected in a game", "Games with any"});
  table.heading(heading);
  for (const auto& [name, tail, possible, game] : answers) {
    std::vector<Cell> cells{name, tail ? percent(*tail, 3) : "never ends",
                            tail ? one_in(*tail) : "-"};
    if (tail == 0.0 && possible) cells[2] = "possible, but too rare to say";
    if (game) {
      cells.insert(cells.end(),
                   {fmt::format("{:.4g}", game->expected_count), percent(game->chance_of_any, 3)});
    }
    table.row(cells);
  }
  return fmt::format(
      "\n{} droughts of {} or more{}\n{}", tetrominoes.letter(piece), grouped(length),
      within ? ", and in a game of " + counted(*within, "piece") : "", table.text(pen));
}

}  // namespace drought::lab
