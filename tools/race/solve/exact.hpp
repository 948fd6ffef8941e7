#pragma once

#include <cmath>
#include <optional>

#include "tools/race/rules/race.hpp"

// For table rules and a race that has passed check(). Each gives nothing if the race has too many
// states, or games too long, to follow in some seconds; or more than two players who meet.
namespace drought::race {

/// It takes no more than so many steps, as Progress counts them.
std::optional<Summary> solve(const Race& race, double steps = HUGE_VAL);
/// Chances this small cannot be held, and count as none.
inline constexpr double least_tail = 1e-280;
/// The share of the games that someone wins that last at least so many rounds, to nine digits
/// however small it is.
std::optional<double> solve_tail(const Race& race, std::uint64_t rounds, double steps = HUGE_VAL);
/// Much less work than the whole.
std::optional<Gist> solve_gist(const Race& race);

}  // namespace drought::race
