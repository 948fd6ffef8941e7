#include <fmt/format.h>

#include <array>
#include <cmath>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/tables/tables.hpp"

namespace drought::lab {
namespace {

struct SetExtreme {
  /// A {} in the heading stands for the window's length.
  const char* heading;
  const char* heading_for_loot;
  std::optional<Extreme> SetFigures::* figure;
};

constexpr std::array<SetExtreme, 4> set_extremes{
    {{"Longest wait", "Most misses in a row", &SetFigures::max_drought},
     {"Longest flood", "Most in a row", &SetFigures::max_run},
     {"Fewest in {}", "Fewest in {}", &SetFigures::window_min},
     {"Most in {}", "Most in {}", &SetFigures::window_max}}};

std::string heading_of(const SetExtreme& extreme, const api::Comparison& comparison) {
  return fmt::format(
      fmt::runtime(comparison.is_loot() ? extreme.heading_for_loot : extreme.heading),
      grouped(comparison.question->window));
}

std::string set_witnesses(const api::RandomizerAnalysis& one, const api::Comparison& comparison) {
  std::string text;
  for (const SetExtreme& extreme : set_extremes) {
    const std::optional<Extreme>& found = one.answer->figures.*extreme.figure;
    if (found && !found->witness.empty())
      text += witness_line(heading_of(extreme, comparison), found->witness);
  }
  return text.empty()
             ? ""
             : fmt::format("\nOpenings of {} that reach these\n{}", plots::short_name(one), text);
}

std::string wait_text(double pieces) {
  if (pieces < 1e5) return decimal_text(pieces, 3);
  return pieces < 1e15 ? whole_text(pieces) : fmt::format("{:.3e}", pieces);
}

void add_mean_cells(const SetFigures& figures, bool exact, std::vector<Cell>& cells) {
  cells.emplace_back(figures.droughts && figures.droughts->mean ? wait_text(*figures.droughts->mean)
                                                                : "-");
  if (exact) cells.emplace_back(figures.share ? percent(*figures.share) : "-");
  if (exact) cells.emplace_back(figures.opening_rate ? percent(*figures.opening_rate) : "-");
  if (const std::optional<Interval>& range = figures.mean_ci95)
    cells.emplace_back(wait_text(range->low) + " to " + wait_text(range->high));
}

std::string set_table(const api::Comparison& comparison, const Pen& pen) {
  const api::PieceQuestion& question = *comparison.question;
  const auto columns = std::span(set_extremes).first(question.window > 0 ? 4 : 2);
  const bool exact = !comparison.analyses.front().sampled;
  std::vector<Cell> headings{"Randomizer"};
  for (const SetExtreme& column : columns) headings.emplace_back(heading_of(column, comparison));
  headings.emplace_back(comparison.is_loot() ? "Mean misses" : "Mean wait");
  const char* first_draw = comparison.is_loot() ? "On the first draw" : "Opens a game";
  if (exact) headings.emplace_back("Share");
  headings.emplace_back(exact ? first_draw : "95 % interval");
  Table table;
  table.heading(headings);
  std::string witnesses;
  for (const api::RandomizerAnalysis& one : comparison.analyses) {
    if (!one.answer) continue;
    const SetFigures& figures = one.answer->figures;
    std::vector<Cell> cells{plots::short_name(one)};
    if (plots::asked_text(one) != plots::asked_text(comparison))
      cells[0].text += " (" + plots::asked_text(one) + ")";
    for (const SetExtreme& column : columns) {
      const std::optional<Extreme>& found = figures.*column.figure;
      cells.emplace_back(found ? bound_text(found->value) : "-");
    }
    add_mean_cells(figures, exact, cells);
    table.row(cells);
    if (comparison.analyses.size() <= 3) witnesses += set_witnesses(one, comparison);
  }
  return fmt::format("\nAbout {}{}\n{}{}", plots::asked_text(comparison),
                     exact ? "" : ", as seen in the sample", table.text(pen), witnesses);
}

std::vector<Cell> tail_cells(const api::RandomizerAnalysis& one,
                             const api::PieceQuestion& question) {
  const auto& [set, figures, has_tail, tail, game] = *one.answer;
  if (!has_tail) return {plots::short_name(one), "-", "-"};
  std::vector<Cell> cells{plots::short_name(one),
                          tail ? percent(*tail, 3) : tr_in("a drought", "never ends"),
                          tail ? one_in(*tail) : "-"};
  // A tail can be too small for a double.
  const bool possible =
      !figures.max_drought || figures.max_drought->value.value_or(UINT64_MAX) >= question.at_least;
  if (tail == 0.0 && (one.sampled || possible))
    cells[2] = one.sampled ? tr_in("droughts", "none seen") : tr("possible, but too rare to say");
  if (game) {
    cells.insert(cells.end(),
                 {fmt::format("{:.4g}", game->expected_count), percent(game->chance_of_any, 3)});
  }
  return cells;
}

std::string tail_text(const api::Comparison& comparison, const Pen& pen) {
  const api::PieceQuestion& question = *comparison.question;
  return fmt::format(
      "\n{} droughts of {} or more{}\n{}", plots::asked_text(comparison),
      grouped(question.at_least),
      question.within > 0 ? ", and in a game of " + counted(question.within, "piece") : "",
      tail_table(comparison).text(pen));
}

std::string histograms_of(const api::Comparison& comparison, const Pen& pen) {
  std::vector<api::NamedDroughts> named = comparison.rare_droughts();
  if (!named.empty())
    return drought_histograms(named, pen, "Share of the waits, by misses in a row", false);
  for (const api::RandomizerAnalysis& one : comparison.analyses) {
    if (const auto droughts = comparison.droughts_of(one))
      named.push_back({plots::short_name(one), *droughts});
  }
  const std::string chosen = plots::chosen_text(comparison);
  if (chosen.empty()) return drought_histograms(named, pen);
  return drought_histograms(named, pen, fmt::format("Share of the waits for {}, by length", chosen),
                            comparison.any_tetrominoes());
}

}  // namespace

Table tail_table(const api::Comparison& comparison) {
  const api::PieceQuestion& question = *comparison.question;
  Table table;
  std::vector<Cell> heading{tr("Randomizer"), tr("Share of droughts"), tr("As odds")};
  if (question.within > 0) heading.insert(heading.end(), {"Expected in a game", "Games with any"});
  table.heading(heading);
  for (const api::RandomizerAnalysis& one : comparison.analyses) {
    if (one.answer) table.row(tail_cells(one, question));
  }
  return table;
}

std::string answers_text(const api::Comparison& comparison, const Pen& pen) {
  const std::optional<api::PieceQuestion>& question = comparison.question;
  if (!question) return histograms_of(comparison, pen);
  const bool of_set = !question->pieces.empty() || question->window > 0;
  return (of_set ? set_table(comparison, pen) : "") +
         (question->at_least > 0 ? tail_text(comparison, pen) : histograms_of(comparison, pen));
}

std::string witness_line(const std::string& label, const std::string& witness) {
  constexpr std::size_t most = 70;
  const std::vector<std::string> all =
      each_character(characters(witness) > most ? with_runs_counted(witness) : witness);
  if (all.size() <= most) return fmt::format("  {:<20} {}\n", label, joined(all, ""));
  const std::string end = joined(std::span(all).last(most), "");
  return fmt::format("  {:<20} ...{}\n", label, end.substr(end.find(' ', end.find(", ") + 1) + 1));
}

}  // namespace drought::lab
