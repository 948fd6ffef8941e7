#pragma once

#include "tools/race/rules/table_rules.hpp"
#include "tools/race/simulate/outcomes.hpp"

// Games with fair dice in which players meet. Most rolls meet nobody, so a step is remembered from
// the first time that the rules are asked for it, and they are asked again only if its square is
// taken.
namespace drought::race {

/// Whether the race is of that sort, with few enough steps to remember.
bool suits_meetings(const Race& race, const TableRules& rules);

/// After an interrupt it starts no more games.
Outcomes play_meetings(const TableRules& rules, int players, Seed seed, std::uint64_t games);

}  // namespace drought::race
