#pragma once

#include "game/rules/rules.hpp"

// These are the rules for how much garbage comes. Where its holes go is a randomizer's affair.
namespace drought {

/// A dig opens with this many rows, and refills to as many.
inline constexpr int dig_depth = 9;

/// Returns how many rows rise after a lock in a dig, by Jstris's rule. The lock cleared `lines`, of
/// which `dug` were garbage. That left `standing` rows in the well, and `to_dig` in all.
int dig_refill(int lines, int dug, int standing, int to_dig);

/// An attack waits for this many ticks before it can enter a well.
inline constexpr int attack_delay = 20;
/// No more than this many rows of attacks enter after one lock.
inline constexpr int most_rows_at_once = 8;

/// Returns how many rows a lock sends, before any are cancelled.
int attack_of(const Lock& lock);

}  // namespace drought
