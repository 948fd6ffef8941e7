#include "tools/race/what_if.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/support/numbers.hpp"
#include "tools/jobs/job.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/race/check.hpp"
#include "tools/race/exact.hpp"
#include "tools/race/simulate.hpp"

namespace drought::race {
namespace {

using Obstacle = WhatIf::Obstacle;

/// One square's share of the work that is done without being insisted on.
double allowance(const Race& race, const Method& method) {
  constexpr double most_steps = 1e11;
  const auto squares = static_cast<double>(race.board.special_squares().size());
  return method.insisted ? HUGE_VAL : most_steps / std::max(squares, 1.0);
}

double setting_up(const Race& race) { return 1000.0 * race.board.finish(); }

bool can_simulate(const Race& race, const Method& method, double steps) {
  return method.insisted || effort_of(race).steps * method.games + setting_up(race) <= steps;
}

std::optional<Gist> solve_within(const Race& race, double steps) {
  std::optional<Gist> gist;
  within_budget(steps - setting_up(race), [&] { gist = solve_gist(race); });
  return gist;
}

WhatIf found_without(int square, const Gist& gist) {
  return {square, gist, gist.mean_rounds ? Obstacle::none : Obstacle::always_drawn};
}

/// Nothing if it was interrupted.
std::optional<WhatIf> without(Race race, int square, const Method& method) {
  const double steps = 2 * allowance(race, method);
  race.board.squares[square] = {};
  Obstacle obstacle = Obstacle::never_ends;
  try {
    check(race);
    if (method.games == 0) {
      const std::optional<Gist> gist = solve_within(race, steps);
      return gist ? found_without(square, *gist) : WhatIf{square, {}, Obstacle::too_large};
    }
    obstacle = Obstacle::too_long;
    if (!can_simulate(race, method, steps)) return WhatIf{square, {}, obstacle};
    const Outcomes outcomes = simulate(race, method.seed, method.games, method.threads);
    if (outcomes.games < method.games) return std::nullopt;
    return found_without(square, outcomes.summary(race.players).gist());
  } catch (const BadInput&) {
    return WhatIf{square, {}, obstacle};
  }
}

}  // namespace

void check_what_if(const Race& race, const Method& method) {
  const std::size_t squares = race.board.special_squares().size();
  if (method.insisted || squares == 0) return;
  const double steps = allowance(race, method);
  if (method.games == 0 ? solve_within(race, steps).has_value() : can_simulate(race, method, steps))
    return;
  throw BadInput(fmt::format(
      "--what-if would race this board {} over, which passes the limit of about a minute's work; "
      "give {} to have it done all the same",
      counted(squares, "time"), method.games == 0 ? "--exact or --games N" : "--games N"));
}

std::vector<WhatIf> what_if(const Race& race, double mean_rounds, const Method& method) {
  const std::vector<int> squares = race.board.special_squares();
  std::vector<WhatIf> findings;
  jobs::Progress progress("what if", squares.size(), "squares");
  std::mutex adding;
  // A simulation has threads of its own, so then the squares go one by one.
  jobs::for_each_unit(squares.size(), method.games == 0 ? method.threads : 1,
                      [&](std::uint64_t unit) {
                        const auto found = without(race, squares[unit], method);
                        const std::scoped_lock lock(adding);
                        if (found) findings.push_back(*found);
                        progress.advance(1);
                      });
  std::ranges::sort(findings, {}, [&](const WhatIf& one) {
    return std::pair(one.without.mean_rounds
                         ? -std::abs(one.without.mean_rounds->value - mean_rounds)
                         : -HUGE_VAL,
                     one.square);
  });
  return findings;
}

}  // namespace drought::race
