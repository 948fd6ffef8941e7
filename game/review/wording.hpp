#pragma once

#include <cstdint>
#include <string>

#include "game/review/review.hpp"

// The game and the lab say a review in the same words.
namespace drought::review {

/// Luck that is likelier than this is called ordinary. A review cannot stand behind a chance that
/// is less than the second.
inline constexpr double ordinary_chance = 0.29;
inline constexpr double rarest_chance_told = 0.01;

/// Returns text such as "The pieces cost you 48,000 points: 1 game in 6 is this unlucky. Your
/// placements cost 210,000." For a game that was not split, it says why.
std::string verdict_text(const Review& review);

/// Returns a sentence for each thing that the review took for granted, or had to leave out.
std::vector<std::string> notes_of(const Review& review);

/// Returns the size of a number to two figures, which is all that a valuation can stand behind.
std::uint64_t roughly(double number);
/// Returns that as text, such as "48,000".
std::string rough_points(double points);

}  // namespace drought::review
