#pragma once

#include "tools/race/rules/table_rules.hpp"
#include "tools/race/simulate/outcomes.hpp"

// This plays games with fair dice in which players meet. Most rolls meet nobody, so a step is
// remembered from the first time that the rules are asked for it, and they are asked again only if
// its square is taken.
namespace drought::race {

/// Returns true if the race has fair dice and players who meet, and few enough steps to remember.
bool suits_meetings(const Race& race, const TableRules& rules);

/// Plays the games. Once it is cancelled it starts no more, but finishes those in play.
Outcomes play_meetings(const TableRules& rules, int players, Seed seed, std::uint64_t games);

}  // namespace drought::race
