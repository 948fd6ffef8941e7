#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/screens/screens.hpp"

namespace drought {

/// One round of the blind test: a short game under a randomizer that the player must then guess.
struct BlindRound {
  static constexpr int pieces = 30;

  std::vector<Randomizer> among;
  /// This is the index in `among` of the randomizer that deals.
  std::size_t truth = 0;
  Seed seed = 0;
  /// These are the chances that deduce() takes, for more pieces than a round can show.
  std::vector<std::vector<double>> chances;
  /// Adds the player's guess to their score, and returns that score in words.
  std::function<std::string(bool right)> score;
  std::function<void()> start_another;
};

void open_blind_round(Screens& screens, BlindRound round);

}  // namespace drought
