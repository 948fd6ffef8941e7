#include "tools/api/race_json.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/io/text.hpp"

namespace drought::lab {
namespace {

void add_estimate(Json& result, const std::string& key, const std::optional<Estimate>& estimate) {
  result[key] = estimate ? Json(estimate->value) : Json();
  if (estimate && estimate->ci95) result[key + "_ci95"] = interval_json(*estimate->ci95);
}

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

Json what_if_json(const race::Board& board, const race::WhatIf& finding) {
  Json one{{"square", finding.square}, {"effect", board.describe(finding.square)}};
  add_estimate(one, "mean_turns", finding.without.mean_rounds);
  add_estimate(one, "change", finding.change);
  if (!finding.without.mean_rounds) one["reason"] = race::obstacle_text(finding.obstacle);
  add_estimate(one, "draw_rate",
               finding.raced() ? std::optional(finding.without.draw_rate) : std::nullopt);
  one.update({{"noise", finding.noise}, {"matters", finding.matters}});
  return one;
}

}  // namespace

Json race_json(const race::Study& study, bool complete) {
  const race::Race& race = study.race;
  Json result{{"board", race.board.id},
              {"name", race.board.name},
              {"method", study.exact() ? "exact" : "simulated"},
              {"rules", race.rules_name()},
              {"players", race.players},
              {"dice", race.dice_name()},
              {"games", study.exact() ? Json() : Json(study.summary->games)},
              {"seed", study.exact() ? Json() : Json(std::to_string(study.method.seed))},
              {"complete", complete}};
  add_summary(result, *study.summary);
  result["source"] = printable(study.source);
  if (study.asked.at_least != 0) {
    result["at_least"] = study.asked.at_least;
    add_estimate(result, "tail_probability", study.tail);
  }
  result["landings"] = study.summary->landings;
  if (!study.exact()) result["landing_games"] = study.landing_games;
  if (study.asked.what_if) result["what_if"] = Json::array();
  for (const race::WhatIf& finding : study.what_if)
    result["what_if"].push_back(what_if_json(race.board, finding));
  return result;
}

void add_board_row(const race::Study& study, const Json& result, Json& rows) {
  const race::Summary& summary = *study.summary;
  Json& row = rows.emplace_back(result);
  for (std::size_t seat = 0; seat < summary.win_rate.size(); ++seat)
    add_estimate(row, fmt::format("win_rate_{}", seat + 1), summary.win_rate[seat]);
  if (study.race.board.finish() > max_landing_columns) return;
  for (std::size_t square = 0; square < summary.landings.size(); ++square)
    row[fmt::format("landings_{}", square)] = summary.landings[square];
}

void add_square_rows(const race::Study& study, const Json& result, Json& rows) {
  const race::Board& board = study.race.board;
  for (int square = 0; square <= board.finish(); ++square) {
    rows.push_back({{"source", result["source"]},
                    {"square", square},
                    {"effect", board.describe(square)},
                    {"trap", board.squares[square].trap},
                    {"landings", study.summary->landings[square]}});
  }
}

void add_what_if_rows(const race::Study& study, const Json& result, Json& rows) {
  for (const Json& finding : result["what_if"]) {
    rows.emplace_back(finding).update(
        {{"landings", study.summary->landings[finding["square"].get<int>()]},
         {"source", result["source"]}});
  }
}

}  // namespace drought::lab
