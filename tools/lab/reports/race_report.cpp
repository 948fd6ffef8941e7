#include "tools/lab/reports/race_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "tools/lab/reports/figure_rows.hpp"
#include "tools/lab/reports/race_plot.hpp"
#include "tools/lab/reports/text_charts.hpp"

namespace drought::lab {
namespace {

void add_estimate(Json& result, const std::string& key, const std::optional<Estimate>& estimate) {
  result[key] = estimate ? Json(estimate->value) : Json();
  if (estimate && estimate->ci95) result[key + "_ci95"] = interval_json(*estimate->ci95);
}

std::string range_text(const std::optional<Interval>& interval) {
  return interval ? fmt::format("{:.3f}-{:.3f}", interval->low, interval->high) : "";
}

std::string obstacle_text(race::WhatIf::Obstacle obstacle) {
  return std::array{"", "may never end", "too long to simulate", "too large to solve",
                    "always a draw"}[static_cast<int>(obstacle)];
}

std::string lengths_histogram(const race::Summary& summary, const Pen& pen) {
  const LengthBins bins = length_bins(summary, 20);
  Table table("rrl");
  table.heading({"Rounds", "Games"});
  std::uint64_t first = bins.first;
  for (const double share : bins.shares) {
    table.row({grouped(first) + (bins.width > 1 ? "-" + grouped(first + bins.width - 1) : ""),
               percent(share),
               {bar(share, std::ranges::max(bins.shares), 44), Ink::green}});
    first += bins.width;
  }
  double longer = 0;
  for (; first < summary.rounds.size(); ++first) longer += summary.rounds[first];
  if (longer > 0)
    table.row(
        {"longer", percent(longer), {bar(longer, std::ranges::max(bins.shares), 44), Ink::red}});
  return table.text(pen);
}

}  // namespace

Json race_json(const race::Summary& summary) {
  Json result;
  add_estimate(result, "mean_turns", summary.mean_rounds);
  result.update({{"min_turns", summary.min_rounds},
                 {"max_turns", or_null(summary.max_rounds)},
                 {"median_turns", summary.rounds_quantile(0.5)},
                 {"p99_turns", summary.rounds_quantile(0.99)}});
  add_estimate(result, "first_wins", summary.win_rate[0]);
  for (const Estimate& rate : summary.win_rate) {
    result["win_rate"].push_back(rate.value);
    if (rate.ci95) result["win_rate_ci95"].push_back(interval_json(*rate.ci95));
  }
  add_estimate(result, "any_trap_rate", summary.any_trap_rate);
  add_estimate(result, "unequal_traps_rate", summary.unequal_traps_rate);
  add_estimate(result, "more_traps_loses_rate", summary.more_traps_loses_rate);
  add_estimate(result, "instant_win_rate", summary.instant_win_rate);
  add_estimate(result, "draw_rate", summary.draw_rate);
  for (const double share : summary.rounds) {
    result["turns"].push_back(summary.games == 0 ? Json(share)
                                                 : Json(std::llround(share * summary.games)));
  }
  return result;
}

Json what_if_json(const race::Board& board, const race::Summary& summary,
                  const std::vector<race::WhatIf>& findings) {
  Json all = Json::array();
  for (const auto& [square, without, obstacle, estimate, noise, matters] : findings) {
    const std::optional<Estimate>& mean = without.mean_rounds;
    Json one{{"square", square}, {"effect", board.describe(square)}};
    add_estimate(one, "mean_turns", mean);
    one["change"] = mean ? Json(mean->value - summary.mean_rounds->value) : Json();
    if (!mean) one["reason"] = obstacle_text(obstacle);
    all.push_back(one);
  }
  return all;
}

std::string race_table(const race::Summary& summary, const Pen& pen) {
  Table table;
  const auto rate = [&](const std::string& label, const std::optional<Estimate>& estimate) {
    table.row({label,
               estimate ? percent(estimate->value, 3) : "-",
               {estimate && estimate->ci95 ? interval_text(*estimate->ci95) : "", Ink::faint}});
  };
  const std::string seen = summary.games == 0 ? " possible" : " seen";
  if (summary.games != 0) table.heading({"", "", "95 % interval"});
  table.row({"Mean length, in rounds",
             decimal_text(summary.mean_rounds->value, 3),
             {range_text(summary.mean_rounds->ci95), Ink::faint}});
  table.row({"Median", grouped(summary.rounds_quantile(0.5))});
  table.row({"99 % end within", grouped(summary.rounds_quantile(0.99))});
  table.row({"Shortest" + seen, grouped(summary.min_rounds)});
  table.row({"Longest" + seen, bound_text(summary.max_rounds)});
  for (std::size_t seat = 0; seat < summary.win_rate.size(); ++seat)
    rate(fmt::format("Player {} wins", seat + 1), summary.win_rate[seat]);
  rate("Games with a trap", summary.any_trap_rate);
  rate("Games with unequal traps", summary.unequal_traps_rate);
  rate("  the more trapped player loses", summary.more_traps_loses_rate);
  rate("Instant wins", summary.instant_win_rate);
  return table.text(pen) + "\n" + lengths_histogram(summary, pen);
}

std::string what_if_table(const race::Board& board, const race::Summary& summary,
                          const std::vector<race::WhatIf>& findings, const Pen& pen) {
  if (findings.empty()) return "\nThere are no special squares to take away.\n";
  Table table("rl");
  table.heading(
      {"Square", "Effect", "Mean without it", "Change", summary.games != 0 ? "95 % interval" : ""});
  for (const auto& [square, without, obstacle, estimate, noise, matters] : findings) {
    const std::optional<Estimate>& mean = without.mean_rounds;
    const double change = mean ? mean->value - summary.mean_rounds->value : 0;
    table.row({std::to_string(square),
               board.describe(square),
               mean ? decimal_text(mean->value, 3) : obstacle_text(obstacle),
               {mean ? fmt::format("{:+.3f}", change) : "", change < 0 ? Ink::green : Ink::red},
               {mean ? range_text(mean->ci95) : "", Ink::faint}});
  }
  return "\nWhat if one special square were plain?\n" + table.text(pen);
}

}  // namespace drought::lab
