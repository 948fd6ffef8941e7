#pragma once

#include "tools/race/outcomes.hpp"

// For a race that has passed check().
namespace drought::race {

inline constexpr std::uint64_t max_games = 1'000'000'000'000;

/// If interrupted, there are fewer games than were asked for.
Outcomes simulate(const Race& race, Seed seed, std::uint64_t games, int threads);

/// What one game takes, going by a few. It is the same for every seed.
struct Effort {
  double rolls = 0;
  /// As Headway counts them.
  double steps = 0;
};
Effort effort_of(const Race& race);

/// A million or, if games are long, as many as take a few seconds.
std::uint64_t default_games(const Race& race);

/// How often each square is landed on in a game, by all players, from a sample under table rules.
std::vector<double> landings_per_game(const Race& race);

}  // namespace drought::race
