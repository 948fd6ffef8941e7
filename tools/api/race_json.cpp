#include <cmath>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/api/race.hpp"

namespace drought::api {
namespace {

void add_summary(Json& result, const race::Summary& summary) {
  const auto length = [&](std::uint64_t rounds) {
    return summary.mean_rounds ? Json(rounds) : Json();
  };
  add_estimate(result, "mean_turns", summary.mean_rounds);
  result.update({{"min_turns", length(summary.min_rounds)},
                 {"max_turns", or_null(summary.max_rounds)},
                 {"median_turns", length(summary.rounds_quantile(0.5))},
                 {"p99_turns", length(summary.rounds_quantile(0.99))}});
  add_estimate(result, "first_wins", summary.win_rate[0]);
  for (const Estimate& rate : summary.win_rate) {
    result["win_rate"].push_back(rate.value);
    if (rate.ci95) result["win_rate_ci95"].push_back(interval_json(*rate.ci95));
  }
  add_estimate(result, "any_trap_rate", summary.any_trap_rate);
  add_estimate(result, "unequal_traps_rate", summary.unequal_traps_rate);
  add_estimate(result, "more_traps_loses_rate", summary.more_traps_loses_rate);
  add_estimate(result, "instant_win_rate", summary.instant_win_rate);
  const double won = summary.games * (1 - summary.draw_rate.value);
  Json& turns = result["turns"] = Json::array();
  for (const double share : summary.rounds)
    turns.push_back(summary.games == 0 ? Json(share) : Json(std::llround(share * won)));
  add_estimate(result, "draw_rate", summary.draw_rate);
}

Json what_if_json(const race::Board& board, const race::WhatIf& what_if) {
  Json one{{"square", what_if.square}, {"effect", board.describe(what_if.square)}};
  add_estimate(one, "mean_turns", what_if.without.mean_rounds);
  add_estimate(one, "change", what_if.change);
  if (!what_if.without.mean_rounds) one["reason"] = race::obstacle_text(what_if.obstacle);
  add_estimate(one, "draw_rate",
               what_if.raced() ? std::optional(what_if.without.draw_rate) : std::nullopt);
  one.update({{"noise", what_if.noise}, {"matters", what_if.matters}});
  return one;
}

Json race_json(const RaceAnalysis& analysis, bool complete) {
  const race::Race& race = analysis.race;
  Json result{{"board", race.board.id},
              {"name", race.board.name},
              {"method", analysis.exact() ? "exact" : "simulated"},
              {"rules", race.rules_name()},
              {"players", race.players},
              {"dice", race.dice_name()},
              {"games", analysis.exact() ? Json() : Json(analysis.summary.games)},
              {"seed", analysis.exact() ? Json() : Json(std::to_string(analysis.method.seed))},
              {"complete", complete}};
  add_summary(result, analysis.summary);
  result["source"] = printable(analysis.source);
  if (analysis.asked.at_least != 0) {
    result["at_least"] = analysis.asked.at_least;
    add_estimate(result, "tail_probability", analysis.tail);
  }
  result["landings"] = analysis.summary.landings;
  if (!analysis.exact()) result["landing_games"] = analysis.landing_games;
  if (analysis.asked.what_if) result["what_if"] = Json::array();
  for (const race::WhatIf& what_if : analysis.what_if)
    result["what_if"].push_back(what_if_json(race.board, what_if));
  return result;
}

}  // namespace

void add_estimate(Json& result, const std::string& key, const std::optional<Estimate>& estimate) {
  result[key] = estimate ? Json(estimate->value) : Json();
  if (estimate && estimate->ci95) result[key + "_ci95"] = interval_json(*estimate->ci95);
}

ResultsDocument json_of(const RaceResult& result) {
  const InEnglish english;
  ResultsDocument document;
  for (const RaceAnalysis& one : result.analyses)
    document.results.push_back(race_json(one, result.complete));
  return document;
}

}  // namespace drought::api
