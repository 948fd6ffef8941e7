#include "tools/lab/tables/question.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought::lab {
namespace {

struct SetExtreme {
  const char* field;
  /// It may take the window's length.
  const char* heading;
  std::optional<Extreme> SetFigures::* figure;
};

constexpr std::array<SetExtreme, 4> set_extremes{
    {{"set_max_drought", "Longest wait", &SetFigures::max_drought},
     {"set_max_run", "Longest flood", &SetFigures::max_run},
     {"window_min", "Fewest in {}", &SetFigures::window_min},
     {"window_max", "Most in {}", &SetFigures::window_max}}};

std::string heading_of(const SetExtreme& extreme, const Question& question) {
  return fmt::format(fmt::runtime(extreme.heading), grouped(question.window));
}

Json witness_json(const Extreme& extreme) { return extreme.value ? Json(extreme.witness) : Json(); }

void add_tail(const Question& question, const Answer& answer, Json& result) {
  if (!answer.has_tail) return;
  result.update({{"at_least", question.at_least}, {"tail_probability", or_null(answer.tail)}});
  if (!answer.in_game) return;
  result.update({{"within", question.within},
                 {"expected_count", answer.in_game->expected_count},
                 {"chance_of_any", answer.in_game->chance_of_any}});
}

std::string set_witnesses(const Finding& one, const Question& question) {
  std::string text;
  for (const SetExtreme& extreme : set_extremes) {
    const std::optional<Extreme>& found = one.answer->figures.*extreme.figure;
    if (found && !found->witness.empty())
      text += witness_line(heading_of(extreme, question), found->witness);
  }
  return text.empty() ? "" : fmt::format("\nOpenings of {} that reach these\n{}", one.name(), text);
}

std::string wait_text(double pieces) {
  if (pieces < 1e5) return decimal_text(pieces, 3);
  return pieces < 1e15 ? grouped(std::llround(pieces)) : fmt::format("{:.3e}", pieces);
}

std::string set_table(const Findings& findings, const Pen& pen) {
  const Question& question = *findings.question;
  const auto columns = std::span(set_extremes).first(question.window > 0 ? 4 : 2);
  const bool exact = !findings.all.front().sampled;
  std::vector<Cell> headings{"Randomizer"};
  for (const SetExtreme& column : columns) headings.emplace_back(heading_of(column, question));
  headings.emplace_back("Mean wait");
  headings.emplace_back(exact ? "Opens a game" : "95 % interval");
  Table table;
  table.heading(headings);
  std::string witnesses;
  for (const Finding& one : findings.all) {
    if (!one.answer) continue;
    const SetFigures& figures = one.answer->figures;
    std::vector<Cell> cells{one.name()};
    if (one.asked() != findings.asked()) cells[0].text += " (" + one.asked() + ")";
    for (const SetExtreme& column : columns) {
      const std::optional<Extreme>& found = figures.*column.figure;
      cells.emplace_back(found ? bound_text(found->value) : "-");
    }
    cells.emplace_back(
        figures.droughts && figures.droughts->mean ? wait_text(*figures.droughts->mean) : "-");
    if (exact) cells.emplace_back(percent(*figures.opening_rate));
    if (const std::optional<Interval>& range = figures.mean_ci95)
      cells.emplace_back(wait_text(range->low) + " to " + wait_text(range->high));
    table.row(cells);
    if (findings.all.size() <= 3) witnesses += set_witnesses(one, question);
  }
  return fmt::format("\nAbout {}{}\n{}{}", findings.asked(), exact ? "" : ", as seen in the sample",
                     table.text(pen), witnesses);
}

std::vector<Cell> tail_cells(const Finding& one, const Question& question) {
  const auto& [set, figures, has_tail, tail, game] = *one.answer;
  if (!has_tail) return {one.name(), "-", "-"};
  std::vector<Cell> cells{one.name(), tail ? percent(*tail, 3) : "never ends",
                          tail ? one_in(*tail) : "-"};
  // A tail can be too small for a double.
  const bool possible =
      !figures.max_drought || figures.max_drought->value.value_or(UINT64_MAX) >= question.at_least;
  if (tail == 0.0 && (one.sampled || possible))
    cells[2] = one.sampled ? "none seen" : "possible, but too rare to say";
  if (game) {
    cells.insert(cells.end(),
                 {fmt::format("{:.4g}", game->expected_count), percent(game->chance_of_any, 3)});
  }
  return cells;
}

std::string tail_table(const Findings& findings, const Pen& pen) {
  const Question& question = *findings.question;
  Table table;
  std::vector<Cell> heading{"Randomizer", "Share of droughts", "As odds"};
  if (question.within > 0) heading.insert(heading.end(), {"Expected in a game", "Games with any"});
  table.heading(heading);
  for (const Finding& one : findings.all) {
    if (one.answer) table.row(tail_cells(one, question));
  }
  return fmt::format(
      "\n{} droughts of {} or more{}\n{}", findings.asked(), grouped(question.at_least),
      question.within > 0 ? ", and in a game of " + counted(question.within, "piece") : "",
      table.text(pen));
}

/// "miss miss miss hit" gives "miss x3, hit". Letters that are not spaced stay as they are.
std::string with_runs_counted(const std::string& witness) {
  const std::vector<std::string> names = split(witness, ' ');
  std::vector<std::string> runs;
  for (auto first = names.begin(); first != names.end();) {
    const auto end =
        std::find_if(first, names.end(), [&](const std::string& name) { return name != *first; });
    runs.push_back(end - first > 1 ? fmt::format("{} x{}", *first, end - first) : *first);
    first = end;
  }
  return joined(runs);
}

}  // namespace

void add_answers(const Findings& findings, const Finding& one, Json& result) {
  if (!one.sampled && !one.exact) return;
  const Figures& figures = one.sampled ? *one.sampled : *one.exact;
  const auto add = [&](const std::string& field, const std::optional<Extreme>& extreme) {
    if (!extreme) return;
    result[field] = or_null(extreme->value);
    if (!one.sampled) result[field + "_witness"] = witness_json(*extreme);
  };
  if (one.answer) {
    result["piece"] = figures.alphabet.spell_set(one.answer->set);
    add_tail(*findings.question, *one.answer, result);
  }
  add("max_drought", Extreme{figures.pooled.max, figures.witness});
  add("max_streak", Extreme{figures.max_streak, figures.streak_witness});
  add("max_dealt_drought", figures.max_dealt_drought);
  add("max_sz_run", figures.max_sz_run);
  if (!one.answer) return;
  const SetFigures& answers = one.answer->figures;
  if (answers.opening_rate) result["set_opening_rate"] = *answers.opening_rate;
  if (findings.question->window > 0) result["window"] = findings.question->window;
  for (const SetExtreme& extreme : set_extremes) add(extreme.field, answers.*extreme.figure);
  if (const std::optional<DroughtFigures>& droughts = answers.droughts) {
    result.update({{"set_mean_drought", or_null(droughts->mean)},
                   {"set_droughts", droughts->shares},
                   {"set_longer", droughts->longer}});
  }
  if (one.sampled)
    result["set_mean_drought_ci95"] =
        answers.mean_ci95 ? interval_json(*answers.mean_ci95) : Json();
  if (!answers.failure.empty()) result["reason"] = answers.failure;
}

std::string answers_text(const Findings& findings, const Pen& pen) {
  const std::optional<Question>& question = findings.question;
  if (!question) return findings.histograms(pen);
  const bool of_set = !question->pieces.empty() || question->window > 0;
  return (of_set ? set_table(findings, pen) : "") +
         (question->at_least > 0 ? tail_table(findings, pen) : findings.histograms(pen));
}

std::string witness_line(const std::string& label, const std::string& witness) {
  constexpr std::size_t most = 70;
  const std::vector<std::string> all =
      each_character(characters(witness) > most ? with_runs_counted(witness) : witness);
  if (all.size() <= most) return fmt::format("  {:<18} {}\n", label, joined(all, ""));
  const std::string end = joined(std::span(all).last(most), "");
  return fmt::format("  {:<18} ...{}\n", label, end.substr(end.find(' ') + 1));
}

}  // namespace drought::lab
