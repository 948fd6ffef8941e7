#pragma once

#include <span>
#include <vector>

#include "game/profile/choices.hpp"

// These functions do the blind test's arithmetic.
namespace drought {

/// What someone who knows every randomizer by heart makes of some pieces.
struct Deduction {
  /// What gave away that a rival was not the one.
  struct Tell {
    std::size_t rival = 0;
    /// This is the position of the piece, from 0.
    std::size_t piece = 0;
    /// The piece was this many times likelier under the true randomizer. That is infinite if it
    /// ruled the rival out.
    double ratio = 1;
  };

  /// This is the chance of each randomizer, given that all were equally likely at the start.
  std::vector<double> belief;
  /// There is at most one tell for each rival, and they are in the order of the pieces.
  std::vector<Tell> tells;
};

/// `chances[r][n]` is what randomizer r gave piece n, of which the first `seen` count.
Deduction deduce(const std::vector<std::vector<double>>& chances, std::size_t truth,
                 std::size_t seen);

struct BlindScore {
  int rounds = 0;
  int right = 0;
  /// Blind guessing gets `expected` rounds right on average, and does at least as well as the
  /// player with probability `by_chance`.
  double expected = 0;
  double by_chance = 1;

  bool beats_chance() const { return by_chance < 0.05; }
};

BlindScore score_of(std::span<const Guess> guesses);

}  // namespace drought
