#include <fmt/format.h>

#include "randomizers/language/message.hpp"
#include "tools/lab/page/editable_board.hpp"
#include "tools/lab/tables/csv.hpp"
#include "tools/lab/tables/tables.hpp"
#include "tools/plots/board_words.hpp"
#include "tools/plots/captions.hpp"
#include "tools/race/check.hpp"
#include "tools/race/simulate/simulate.hpp"

// These are the page's answers to `race` and to its what-if.
namespace drought::lab::page {
namespace {

using api::RaceAnalysis;

/// Returns true if more time could not add to the figures.
bool is_whole(const RaceAnalysis& analysis) {
  return analysis.exact() && analysis.summary.unequal_traps_rate.has_value();
}

RaceAnalysis analysis_of(const Question& question, const Json& side, const std::string& label,
                         bool at_once) {
  const race::Race race = race_of(question, side);
  const std::string key = fmt::format("{} {} {} {} {}", side.at("board").dump(), race.dice_name(),
                                      race.players, race.rules_name(), at_once);
  RaceAnalysis analysis = *question.races.find_or_make(key, [&] {
    const api::RaceRequest request{{{race.board.name, race}},
                                   {.seed = sample_seed, .at_once = at_once},
                                   {.landings = !at_once}};
    return api::run(request, question.host).analyses.at(0);
  });
  analysis.label = label;
  return analysis;
}

std::string length_sentence(const RaceAnalysis& analysis) {
  const race::Summary& summary = analysis.summary;
  if (!summary.mean_rounds) return tr("Every game is a draw.");
  const std::string mean = decimal(summary.mean_rounds->value, 1);
  const std::uint64_t round = summary.rounds_quantile(0.99);
  return analysis.exact()
             ? tr("A game lasts {mean} rounds on average, and 99 in 100 are over by round {round}.",
                  mean, round)
             : tr("A game lasts about {mean} rounds on average, and 99 in 100 are over by round "
                  "{round}.",
                  mean, round);
}

double half_interval(const Estimate& estimate) {
  return estimate.ci95 ? estimate.ci95->high - estimate.value : 0;
}

std::string change_sentence(const race::Summary& original, const race::Summary& own) {
  if (!original.mean_rounds || !own.mean_rounds) return {};
  // The change is that of the figures as they are shown, so that the reader's own sum agrees.
  const double change =
      (std::round(10 * own.mean_rounds->value) - std::round(10 * original.mean_rounds->value)) / 10;
  const double noise =
      std::hypot(half_interval(*own.mean_rounds), half_interval(*original.mean_rounds));
  if (std::abs(change) < std::max(0.05, noise)) return tr("That is about as long as the original.");
  return change < 0 ? tr("That is {rounds} rounds shorter than the original.", decimal(-change, 1))
                    : tr("That is {rounds} rounds longer than the original.", decimal(change, 1));
}

std::string fairness_sentence(const RaceAnalysis& analysis) {
  const race::Summary& summary = analysis.summary;
  if (analysis.race.players == 1) return {};
  return tr("Whoever goes first wins {first} of games, and whoever goes last {last}.",
            percent(summary.win_rate.front().value, 1), percent(summary.win_rate.back().value, 1));
}

/// Says in the labels what moves the players, where that is not the same for both races.
void label_dice(RaceAnalysis& original, RaceAnalysis& own) {
  if (original.race.dice_name() == own.race.dice_name() &&
      original.race.board.has_cards() == own.race.board.has_cards())
    return;
  original.label += ", " + plots::dice_text(original.race);
  own.label += ", " + plots::dice_text(own.race);
}

std::string length_without(double change, bool noise) {
  if (noise || std::abs(change) < 0.05) return tr("Without it, a game is about as long.");
  return change < 0 ? tr("Without it, a game is {rounds} rounds shorter.", decimal(-change, 1))
                    : tr("Without it, a game is {rounds} rounds longer.", decimal(change, 1));
}

std::string without_sentence(const race::WhatIf& one, const race::Summary& now) {
  using Obstacle = race::WhatIf::Obstacle;
  // Translators: Here and in the like sentences, "it" is a special square of the board.
  if (one.obstacle == Obstacle::never_ends) return tr("Without it, a game may never end.");
  if (one.obstacle == Obstacle::always_drawn) return tr("Without it, every game is a draw.");
  if (!one.change) return tr("What a game would be without it could not be worked out.");
  std::string text = length_without(one.change->value, one.noise);
  if (std::abs(one.without.draw_rate.value - now.draw_rate.value) >= 0.01)
    text += " " + tr("Then {share} of games are draws.", percent(one.without.draw_rate.value, 1));
  return text;
}

/// Where the squares cannot be solved, they share samples that take a second or two in all. Those
/// still show the squares that matter much.
race::Method method_for_spoilers(const race::Race& race) {
  constexpr double steps = 1e9;
  race::check(race);
  const race::Method exact{.seed = sample_seed};
  if (race.rules == race::Rulebook::table && what_if_is_quick(race, exact)) return exact;
  const auto races = static_cast<double>(race.board.special_squares().size() + 1);
  const double games = round_step(steps / races / effort_of(race).steps);
  return {static_cast<std::uint64_t>(std::clamp(games, 100.0, 1e5)), sample_seed, true};
}

enum class Role : std::uint8_t { spoils, helps, other };

/// A square spoils the game if it is the one that drags it out most, or if it matters and the game
/// is shorter or less often drawn without it.
Role role_of(const race::WhatIf& one, const RaceAnalysis& analysis) {
  const auto drags = [](const race::WhatIf& any) {
    return any.change && !any.noise && any.change->value <= -0.05;
  };
  const auto worst = std::ranges::find_if(analysis.what_if, drags);
  if (worst != analysis.what_if.end() && worst->square == one.square) return Role::spoils;
  if (!one.matters) return Role::other;
  const double more_draws = one.without.draw_rate.value - analysis.summary.draw_rate.value;
  if (!one.change || std::abs(more_draws) < 0.01) return drags(one) ? Role::spoils : Role::helps;
  return more_draws < 0 ? Role::spoils : Role::helps;
}

}  // namespace

Report race_board(const Question& question) {
  const bool at_once = question.flag("atOnce");
  const auto result = std::make_shared<api::RaceResult>();
  std::vector<RaceAnalysis>& analyses = result->analyses;
  const RaceAnalysis own = analysis_of(question, question.fields, tr_in("board", "Yours"), at_once);
  std::string why_alone;
  if (question.fields.contains("original")) {
    try {
      analyses.push_back(
          analysis_of(question, question.fields["original"], tr_in("board", "Original"), at_once));
    } catch (const BadInput& error) {
      why_alone = tr("The original is left out: {error}.", error.what());
    }
  }
  analyses.push_back(own);
  if (analyses.size() > 1) {
    label_dice(analyses[0], analyses[1]);
    // The two boards often have one name, which would not tell their rows apart in a download.
    for (RaceAnalysis& one : analyses) one.race.board.id = one.label;
  }

  Report report;
  report.values["provisional"] = at_once && !std::ranges::all_of(analyses, is_whole);
  std::string lead = length_sentence(own);
  if (analyses.size() > 1) lead += " " + change_sentence(analyses[0].summary, own.summary);
  report.lead(lead);
  if (own.summary.mean_rounds && own.summary.draw_rate.value > 0) {
    report.lead(
        tr("These figures leave out {share} of games, in which everyone is held and nobody wins.",
           percent(own.summary.draw_rate.value, 1)));
  }
  report.chart(
      "game-lengths", tr("A histogram of how many rounds a game lasts."),
      [result](const plots::Frame& frame) { return plots::lengths_plot(result->analyses, frame); });
  report.text(fairness_sentence(own));
  report.table(tr("All the figures"), figures_table(analyses), true);
  report.note(with_full_stop(plots::method_text(own)));
  report.note(why_alone);
  if (!at_once) report.notes(own.notes);
  report.figures([result] { return json_of(*result); },
                 [result](const Json& all) { return race_rows(*result, all, RaceRows::boards); });
  return report;
}

Report find_spoilers(const Question& question) {
  const race::Race race = race_of(question, question.fields);
  const std::size_t squares = race.board.special_squares().size();
  const auto result = std::make_shared<const api::RaceResult>(api::run(
      api::RaceRequest{{{race.board.name, race}}, method_for_spoilers(race), {.what_if = true}},
      question.host));
  const RaceAnalysis& analysis = result->analyses.at(0);
  Report report;
  report.values = {{"spoilers", Json::array()}, {"helpers", Json::array()}};
  std::array<Table, 3> tables;
  for (const race::WhatIf& one : analysis.what_if) {
    const Role role = role_of(one, analysis);
    tables[static_cast<int>(role)].row(
        {plots::square_text(race.board, one.square), without_sentence(one, analysis.summary)});
    if (role != Role::other)
      report.values[role == Role::spoils ? "spoilers" : "helpers"].push_back(one.square);
  }
  if (report.values["spoilers"].empty())
    report.text(squares == 0 ? tr("This board has no special squares yet.")
                             : tr("No square drags the game out."));
  report.table(tr("These spoil it, and have a red ring"), tables[0]);
  report.table(tr("These help it along, and have a dashed green ring"), tables[1]);
  report.table(tr("The other squares"), tables[2], true);
  report.chart("landings", tr("A map of how often players land on each square."),
               [result](const plots::Frame& frame) {
                 return plots::landings_plot(result->analyses[0], frame);
               });
  if (!analysis.exact()) report.note(with_full_stop(plots::method_text(analysis)));
  report.file("squares.csv", tr("Squares as CSV"), [result, squares] {
    return csv_text(race_rows(*result, json_of(*result).results,
                              squares == 0 ? RaceRows::squares : RaceRows::what_ifs));
  });
  return report;
}

}  // namespace drought::lab::page
