#include "tools/race/study.hpp"

#include <fmt/format.h>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "tools/race/simulate/simulate.hpp"
#include "tools/race/solve/exact.hpp"
#include "tools/race/solve/walk.hpp"

namespace drought::race {
namespace {

[[noreturn]] void refuse_what_if(const Race& race) {
  throw BadInput(fmt::format(
      "--what-if would race this board {} over, which passes the limit of about 15 seconds' work; "
      "give --exact or --games N to have it done all the same",
      counted(race.board.special_squares().size(), "time")));
}

/// Returns true if the race has been solved.
bool try_exact(Study& study) {
  const Race& race = study.race;
  const bool required = study.method.insisted;
  if (race.rules == Rulebook::habr) {
    if (required) throw BadInput("Habr rules can only be simulated; use --games, or --rules table");
    return false;
  }
  if (race.players_meet() && race.players > Walk::max_seats) {
    const std::string cause = "more than two players who meet can only be simulated";
    if (required) throw BadInput(cause + "; use --games, or --players 2");
    return false;
  }
  if (race.has_slow_dice() && !required) return false;
  const double steps = required ? HUGE_VAL : 3.5e9;
  study.summary = solve(race, steps);
  if (!study.summary) {
    const std::string cause = "This race has too many states, or games too long, to solve";
    if (required) throw BadInput(lower_case(cause) + " exactly; use --games");
    study.notes.push_back(cause +
                          " in a few seconds, so it was simulated; --exact tries for longer.");
    return false;
  }
  if (!study.summary->unequal_traps_rate) {
    study.notes.emplace_back(
        "Comparing the players' traps is out of the solver's reach here; --games estimates it.");
  }
  if (study.asked.at_least == 0 || !study.summary->mean_rounds) return true;
  if (const std::optional<double> tail = solve_tail(race, study.asked.at_least, steps)) {
    study.tail = {*tail};
  } else {
    study.notes.push_back(
        fmt::format("Following games for {} is out of the solver's reach here; {}.",
                    counted(study.asked.at_least, "round"),
                    required ? "--games estimates it" : "--exact tries for longer"));
  }
  return true;
}

}  // namespace

std::string Study::label() const {
  constexpr std::size_t most = 30;
  const std::vector<std::string> letters = each_character(source);
  return letters.size() <= most ? joined(letters, "")
                                : "..." + joined(std::span(letters).last(most - 3), "");
}

void Study::solve_or_plan() {
  // A what-if that is too much work is found out first, so that its refusal comes at once.
  if (method.games == 0 && (!asked.what_if || what_if_is_quick(race, method)) && try_exact(*this))
    return;
  if (method.games == 0) method.games = default_games(race);
  if (asked.what_if && !what_if_is_quick(race, method)) refuse_what_if(race);
}

void Study::play() {
  if (!exact()) {
    const Outcomes outcomes = simulate(race, method.seed, method.games, method.threads);
    if (outcomes.games == 0) return;
    summary = outcomes.summary(race.players);
    if (asked.at_least != 0) tail = outcomes.tail(asked.at_least);
    if (asked.landings) {
      SampledLandings sample = sample_landings(race, method.seed, outcomes.games);
      landing_games = sample.games;
      summary->landings = std::move(sample.per_game);
    }
  }
  if (asked.what_if) what_if = race::what_if(race, summary->gist(), method);
}

}  // namespace drought::race
