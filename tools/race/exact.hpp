#pragma once

#include <cmath>
#include <optional>

#include "tools/race/race.hpp"

// For table rules and a race that has passed check(). Each gives nothing if the race has too many
// states, or games too long, to follow in some seconds.
namespace drought::race {

/// It takes no more than so many steps, as Headway counts them.
std::optional<Summary> solve(const Race& race, double steps = HUGE_VAL);
/// The mean length alone, which is much less work.
std::optional<double> solve_mean_rounds(const Race& race);

}  // namespace drought::race
