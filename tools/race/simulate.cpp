#include "tools/race/simulate.hpp"

#include "randomizers/support/numbers.hpp"
#include "tools/jobs/job.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/race/lanes.hpp"
#include "tools/race/meetings.hpp"
#include "tools/race/one_by_one.hpp"

template <>
struct drought::jobs::Parts<drought::race::Outcomes> {
  static auto of(race::Outcomes& o) {
    return std::tie(o.games, o.rounds, o.wins, o.any_trap, o.unequal_traps, o.more_traps_lost,
                    o.instant_wins, o.draws, o.unequal_draws);
  }
};

namespace drought::race {
namespace {

/// Part of every seed's result.
constexpr std::uint64_t games_per_unit = 1 << 14;

}  // namespace

Outcomes simulate(const Race& race, Seed seed, std::uint64_t games, int threads) {
  const TableRules rules(race.board);
  const std::optional<LaneTable> table = compile_lanes(race, rules);
  const bool meetings = suits_meetings(race, rules);
  const jobs::Split split{games, games_per_unit};
  jobs::Progress progress(race.board.id, games, "games");
  return jobs::sum_over_units<Outcomes>(split.units(), threads, [&](std::uint64_t unit) {
    Outcomes outcomes;
    if (table) {
      outcomes = play_in_lanes(*table, rules.rolls(), derive_seed(seed, unit), split.size_of(unit));
    } else if (meetings) {
      outcomes = play_meetings(rules, race.players, derive_seed(seed, unit), split.size_of(unit));
    } else {
      OneByOne plain(race, rules, derive_seed(seed, unit));
      while (outcomes.games < split.size_of(unit) && !jobs::interrupted())
        plain.play(outcomes, [](const Step&) {});
    }
    progress.advance(outcomes.games);
    return outcomes;
  });
}

Effort effort_of(const Race& race) {
  const TableRules rules(race.board);
  OneByOne plain(race, rules, 1);
  Outcomes outcomes;
  std::uint64_t rolls = 0;
  // It ends before any game could pass max_rounds.
  within_budget(max_rounds * race.players - 1024, [&] {
    while (outcomes.games < 200) {
      plain.play(outcomes, [&](const Step&) {
        if (++rolls % 1024 == 0) report({"Trying some games", 1024});
      });
    }
  });
  const double each = static_cast<double>(rolls) / std::max<std::uint64_t>(outcomes.games, 1);
  const int lanes = race.board.finish() < 4000 ? 2 : 6;  // a large board's table is in no cache
  const int fair = race.players_meet() ? 8 : lanes;
  return {each, each * (race.deck ? 25 : fair)};
}

std::uint64_t default_games(const Race& race) {
  constexpr double million = 1e6;
  const Effort effort = effort_of(race);
  if (effort.rolls <= 1000) return million;
  return std::min(million, round_step(1e9 / effort.steps));
}

SampledLandings sample_landings(const Race& race, Seed seed, std::uint64_t games) {
  const TableRules rules(race.board);
  OneByOne plain(race, rules, seed);
  Outcomes outcomes;
  std::vector<double> begun(rules.arrivals().count());
  std::uint64_t rolls = 0;
  const auto enough = [&] {
    return rolls >= 1'000'000 &&
           (outcomes.games >= games / 100 || rolls >= 20'000'000 || jobs::interrupted());
  };
  while (outcomes.games < games && !enough()) {
    rolls += plain.play(outcomes, [&](const Step& step) {
      if (step.arrival != no_arrival) ++begun[step.arrival];
      if (step.ousted != no_arrival) ++begun[step.ousted];
    });
  }
  for (double& count : begun) count /= static_cast<double>(outcomes.games);
  return {outcomes.games, rules.arrivals().landings(std::move(begun))};
}

}  // namespace drought::race
