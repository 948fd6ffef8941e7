#include "tools/api/race.hpp"

#include <fmt/format.h>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/race/check.hpp"
#include "tools/race/simulate/simulate.hpp"
#include "tools/race/solve/exact.hpp"
#include "tools/race/solve/state_graph.hpp"

namespace drought::api {
namespace {

constexpr double steps_at_once = 2e7;

/// Returns true if the race has been solved. With no time limit, it throws if it cannot be.
bool try_exact(RaceAnalysis& one) {
  const race::Race& race = one.race;
  const bool required = one.method.no_time_limit;
  const auto give_up = [&](const std::string& cause, const std::vector<Remedy>& remedies) {
    if (required) throw NeedsSetting(cause, remedies);
    return false;
  };
  if (race.rules == race::Rulebook::habr)
    return give_up("Habr rules can only be simulated", {{"games"}, {"rules", "table"}});
  if (race.players_meet() && race.players > race::StateGraph::max_seats)
    return give_up("more than two players who meet can only be simulated",
                   {{"games"}, {"players", "2"}});
  if (race.shares_deck())
    return give_up("a shared deck can only be simulated", {{"games"}, {"dice", "die"}});
  if (race.has_slow_dice() && !required) return false;
  // Even to list the states of two players who meet takes longer than a sample does.
  if (one.method.at_once && race.players_meet() && race.players > 1) return false;
  const double patience = one.method.at_once ? steps_at_once : 3.5e9;
  const double steps = required ? HUGE_VAL : patience;
  std::optional<race::Summary> summary = race::solve(
      race, steps, one.method.at_once ? race::Traps::not_compared : race::Traps::compared);
  if (!summary) {
    one.notes.push_back({Note::Kind::simulated_instead});
    return give_up("this race has too many states, or games too long, to solve exactly",
                   {{"games"}});
  }
  one.summary = std::move(*summary);
  if (!one.summary.unequal_traps_rate) one.notes.push_back({Note::Kind::traps_out_of_reach});
  if (one.asked.at_least == 0 || !one.summary.mean_rounds) return true;
  if (const std::optional<double> tail = solve_tail(race, one.asked.at_least, steps)) {
    one.tail = {*tail};
  } else {
    one.notes.push_back(
        {.kind = required ? Note::Kind::tail_out_of_reach : Note::Kind::tail_too_slow,
         .count = one.asked.at_least});
  }
  return true;
}

/// Solves the race if that is wanted and possible, and otherwise sets the number of games.
void solve_or_plan(RaceAnalysis& one) {
  const auto affordable = [&] {
    return !one.asked.what_if || what_if_is_quick(one.race, one.method);
  };
  // A what-if that is too much work is found out first, so that its refusal comes at once.
  if (one.exact() && affordable() && try_exact(one)) return;
  if (one.exact()) {
    one.method.games =
        one.method.at_once
            ? std::max(1.0, round_step(steps_at_once / 3 / effort_of(one.race).steps))
            : default_games(one.race);
  }
  if (affordable()) return;
  throw NeedsSetting(tr_n("a what-if would race this board {count} time over, which passes the "
                          "limit of about 15 seconds' work unless a method is chosen",
                          "a what-if would race this board {count} times over, which passes the "
                          "limit of about 15 seconds' work unless a method is chosen",
                          one.race.board.special_squares().size()),
                     {{"exact"}, {"games", "N"}});
}

/// Plays the planned games, and then the what-ifs.
void play(RaceAnalysis& one, const Host& host) {
  if (!one.exact()) {
    const race::Outcomes outcomes = simulate(one.race, one.method.seed, one.method.games, host);
    if (outcomes.games == 0) return;
    one.summary = outcomes.summary(one.race.players);
    if (one.asked.at_least != 0) one.tail = outcomes.tail(one.asked.at_least);
    if (one.asked.landings) {
      race::SampledLandings sample =
          sample_landings(one.race, one.method.seed, outcomes.games, host);
      one.landing_games = sample.games;
      one.summary.landings = std::move(sample.per_game);
    }
  }
  if (one.asked.what_if)
    one.what_if = what_if(one.race, one.summary.key_figures(), one.method, host);
}

/// Does some work for each race. If there are several, an error names the one that it is about.
void for_each_race(std::vector<RaceAnalysis>& all, const std::function<void(RaceAnalysis&)>& work) {
  for (RaceAnalysis& one : all) {
    const auto named = [&](const std::string& cause) {
      const std::string name = printable(one.label) + ":";
      return all.size() == 1 || cause.starts_with(name) ? cause : fmt::format("{} {}", name, cause);
    };
    try {
      work(one);
    } catch (const NeedsSetting& error) {
      throw NeedsSetting(named(error.what()), error.remedies);
    } catch (const BadInput& error) {
      throw BadInput(named(error.what()));
    }
  }
}

}  // namespace

RaceResult run(const RaceRequest& request, const Host& host) {
  require_range("boards", request.races.size(), 1, RaceRequest::max_races);
  require_range("games", request.method.games, 0, race::max_games);
  require_range("at-least", request.asked.at_least, 0, race::max_rounds);
  std::vector<RaceAnalysis> all;
  for (const auto& [source, race, label] : request.races) {
    require_range("players", race.players, 1, race::max_players);
    all.push_back({source, label.empty() ? source : label, race, request.method, request.asked});
  }
  // A solution is of no use until it is whole, while a simulation that is stopped still has figures
  // to give. So all the solving comes first, and only there does a stop throw.
  {
    const ProgressListener listener = host.listener();
    for_each_race(all, [](const RaceAnalysis& one) { check(one.race); });
    for_each_race(all, solve_or_plan);
  }
  for_each_race(all, [&](RaceAnalysis& one) { play(one, host); });
  std::erase_if(all,
                [](const RaceAnalysis& one) { return !one.exact() && one.summary.games == 0; });
  if (all.empty()) throw Cancelled();
  return {std::move(all), !host.stop_requested()};
}

}  // namespace drought::api
