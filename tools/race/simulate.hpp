#pragma once

#include "tools/race/outcomes.hpp"

// For a race that has passed check().
namespace drought::race {

inline constexpr std::uint64_t max_games = 1'000'000'000'000;

/// If interrupted, there are fewer games than were asked for.
Outcomes simulate(const Race& race, Seed seed, std::uint64_t games, int threads);

/// How often each square is landed on in a game, by all players, from a sample under table rules.
std::vector<double> landings_per_game(const Race& race);

}  // namespace drought::race
