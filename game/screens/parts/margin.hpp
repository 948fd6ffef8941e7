#pragma once

#include <cstdint>
#include <string>

#include "game/match/game.hpp"

// How far apart two results are, and the sentences that say so.

namespace drought {

struct Margin {
  /// There is no unit if one won a game of versus, and the other did not.
  enum class Unit : std::uint8_t { none, points, lines, rows, seconds };

  /// This is 1 if the first result is the better, -1 if the second is, and 0 for a tie.
  int sign = 0;
  Unit unit = Unit::none;
  /// This is the number of points, lines or rows.
  std::int64_t count = 0;
  double seconds = 0;

  /// Returns text such as "1.25".
  std::string seconds_text() const;
};

Margin margin_of(const Setup& setup, const Result& first, const Result& second);

/// Returns text such as "7-bag leads by 1,200 points". A side "wins" once the outcome is settled.
std::string lead_text(const Game& left, const Game& right);

// These need a margin that has a unit.
std::string you_win_by(const Margin& margin);
std::string you_lose_by(const Margin& margin);
std::string new_best_by(const Margin& margin);
std::string short_of_best_by(const Margin& margin, const std::string& best);

}  // namespace drought
