#include "tools/race/what_if.hpp"

#include <cmath>
#include <numbers>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/language/message.hpp"
#include "tools/jobs/job.hpp"
#include "tools/race/check.hpp"
#include "tools/race/simulate/simulate.hpp"
#include "tools/race/solve/exact.hpp"

namespace drought::race {
namespace {

using Obstacle = WhatIf::Obstacle;

/// Returns the steps that one square may take within the time limit.
double allowance(const Race& race, const Method& method) {
  constexpr double most_steps = 3e10;
  const auto squares = static_cast<double>(race.board.special_squares().size());
  return method.no_time_limit ? HUGE_VAL : most_steps / std::max(squares, 1.0);
}

double setting_up(const Race& race) { return 1000.0 * race.board.finish(); }

bool can_simulate(const Race& race, const Method& method, double steps) {
  return method.no_time_limit || effort_of(race).steps * method.games + setting_up(race) <= steps;
}

std::optional<KeyFigures> solve_within(const Race& race, double steps) {
  std::optional<KeyFigures> figures;
  if (race.has_slow_dice() && steps < HUGE_VAL) return figures;
  // The states of two players fit in no cache, so each step takes about three times as long.
  within_budget((steps - setting_up(race)) / (race.players_meet() ? 3 : 1),
                [&] { figures = solve_key_figures(race); });
  return figures;
}

WhatIf found_without(int square, const KeyFigures& figures) {
  return {square, figures, figures.mean_rounds ? Obstacle::none : Obstacle::always_drawn};
}

/// Races the board with one square made plain. Returns nothing if the host stops that.
std::optional<WhatIf> without(Race race, int square, const Method& method, const jobs::Host& host) {
  const double steps = 2 * allowance(race, method);
  race.board.squares[square].make_plain();
  Obstacle obstacle = Obstacle::never_ends;
  try {
    check(race);
    if (method.games == 0) {
      const std::optional<KeyFigures> figures = solve_within(race, steps);
      return figures ? found_without(square, *figures) : WhatIf{square, {}, Obstacle::too_large};
    }
    obstacle = Obstacle::too_long;
    if (!can_simulate(race, method, steps)) return WhatIf{square, {}, obstacle};
    const Outcomes outcomes = simulate(race, method.seed, method.games, host);
    if (outcomes.games < method.games) return std::nullopt;
    return found_without(square, outcomes.summary(race.players).key_figures());
  } catch (const BadInput&) {
    return WhatIf{square, {}, obstacle};
  }
}

/// Returns the factor by which to widen a 95 % interval, for so many to hold together (Bonferroni).
/// It finds by bisection where the normal distribution's two tails come to their share of 5 %.
double widening(std::size_t intervals) {
  double z = 0;
  for (int halvings = 0; halvings < 40; ++halvings) {
    const double further = z + std::ldexp(4.0, -halvings);
    if (std::erfc(further / std::numbers::sqrt2) >= 0.05 / intervals) z = further;
  }
  return z / 1.959964;
}

/// The two estimates were sampled apart, so their errors add in squares.
Estimate difference(const Estimate& after, const Estimate& before, double widened) {
  const double value = after.value - before.value;
  if (!after.ci95 || !before.ci95) return {value};
  const double half =
      widened * std::hypot(after.ci95->high - after.value, before.ci95->high - before.value);
  return {value, Interval{value - half, value + half}};
}

bool is_noise(const Estimate& change, const Method& method) {
  constexpr std::uint64_t fewest_games = 30;  // A smaller sample's spread cannot be trusted.
  return method.games != 0 && (method.games < fewest_games || !change.ci95 ||
                               (change.ci95->low <= 0 && change.ci95->high >= 0));
}

void rank(std::vector<WhatIf>& what_ifs) {
  std::ranges::sort(what_ifs, {}, [](const WhatIf& one) {
    const double size = one.change ? std::abs(one.change->value) : HUGE_VAL;
    return std::pair(one.noise ? 1 : -size, one.square);
  });
}

/// Marks the squares that matter. They must have been ranked.
void mark_what_matters(std::vector<WhatIf>& what_ifs, const KeyFigures& now, const Method& method) {
  constexpr int few = 5;
  int marked = 0;
  double least = 0.0005;  // A smaller change would not show in a table.
  for (WhatIf& one : what_ifs) {
    one.matters = one.obstacle == Obstacle::never_ends || one.obstacle == Obstacle::always_drawn;
    if (one.obstacle != Obstacle::none) continue;
    const Estimate draws =
        difference(one.without.draw_rate, now.draw_rate, widening(what_ifs.size()));
    one.matters = std::abs(draws.value) >= std::max(0.01, now.draw_rate.value / 2) &&
                  !is_noise(draws, method);
    if (!one.change || one.noise || marked == few || std::abs(one.change->value) < least) continue;
    least = std::max(least, std::abs(one.change->value) / 4);
    one.matters = true;
    ++marked;
  }
}

}  // namespace

std::string obstacle_text(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::none: break;
    case Obstacle::never_ends: return tr_in("a board game", "may never end");
    case Obstacle::too_long: return tr_in("a board game", "too long to simulate");
    case Obstacle::too_large: return tr_in("a board game", "too large to solve");
    case Obstacle::always_drawn: return tr_in("a board game", "always a draw");
  }
  return {};
}

bool what_if_is_quick(const Race& race, const Method& method) {
  if (method.no_time_limit || race.board.special_squares().empty()) return true;
  const double steps = allowance(race, method);
  return method.games == 0 ? solve_within(race, steps).has_value()
                           : can_simulate(race, method, steps);
}

std::vector<WhatIf> what_if(const Race& race, const KeyFigures& now, const Method& method,
                            const jobs::Host& host) {
  const std::vector<int> squares = race.board.special_squares();
  std::vector<WhatIf> what_ifs;
  // A simulation has threads of its own, so then the squares go one by one. Only they are counted.
  jobs::Host for_squares = host;
  if (method.games != 0) for_squares.threads = 1;
  jobs::Host for_games = host;
  for_games.on_progress = [](const jobs::Status&) {};
  std::mutex adding;
  const auto try_square = [&](std::uint64_t unit) {
    const std::optional<WhatIf> found = without(race, squares[unit], method, for_games);
    const std::scoped_lock lock(adding);
    if (found) what_ifs.push_back(*found);
  };
  jobs::for_each_unit(squares.size(), for_squares, try_square, jobs::JobCount::Unit::squares);
  for (WhatIf& one : what_ifs) {
    if (!one.without.mean_rounds || !now.mean_rounds) continue;
    one.change = difference(*one.without.mean_rounds, *now.mean_rounds, widening(squares.size()));
    one.noise = is_noise(*one.change, method);
  }
  rank(what_ifs);
  mark_what_matters(what_ifs, now, method);
  return what_ifs;
}

}  // namespace drought::race
