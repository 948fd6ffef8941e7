#pragma once

#include "tools/jobs/host.hpp"
#include "tools/race/simulate/outcomes.hpp"

// These simulate a race that has passed check().
namespace drought::race {

inline constexpr std::uint64_t max_games = 1'000'000'000'000;

/// Plays the games. If the host stops it, there are fewer games than were asked for.
Outcomes simulate(const Race& race, Seed seed, std::uint64_t games, const jobs::Host& host);

/// This is what one game takes, going by a few trial games. It is the same for every seed.
struct Effort {
  double rolls = 0;
  /// The steps are counted as Progress counts them.
  double steps = 0;
};
Effort effort_of(const Race& race);

/// Returns a million or, if games are long or a script rolls the dice, as many as take a few
/// seconds.
std::uint64_t default_games(const Race& race);

/// The lanes cannot count landings and keep their speed, so those come from games of their own,
/// under table rules.
struct SampledLandings {
  std::uint64_t games = 0;
  std::vector<double> per_game;
};
/// Plays as many as `games` if that is quick, and otherwise a small share of them.
SampledLandings sample_landings(const Race& race, Seed seed, std::uint64_t games,
                                const jobs::Host& host = {});

}  // namespace drought::race
