#include "tools/race/what_if.hpp"

#include <cmath>

#include "randomizers/io/bad_input.hpp"
#include "tools/jobs/job.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/race/exact.hpp"
#include "tools/race/simulate.hpp"

namespace drought::race {
namespace {

/// Nothing if it was interrupted.
std::optional<WhatIf> without(Race race, int square, const Method& method) {
  race.board.squares[square] = {};
  try {
    check(race);
    if (method.games == 0) {
      const std::optional<double> mean = solve_mean_rounds(race);
      return WhatIf{square, mean ? std::optional(Estimate{*mean}) : std::nullopt};
    }
    const Outcomes outcomes = simulate(race, method.seed, method.games, method.threads);
    if (outcomes.games < method.games) return std::nullopt;
    return WhatIf{square, outcomes.summary(race.players).mean_rounds};
  } catch (const BadInput&) {
    return WhatIf{square};
  }
}

}  // namespace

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
    return std::pair(one.mean_rounds ? -std::abs(one.mean_rounds->value - mean_rounds) : -HUGE_VAL,
                     one.square);
  });
  return findings;
}

}  // namespace drought::race
