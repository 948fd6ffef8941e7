#pragma once

#include <string>
#include <vector>

#include "game/profile/collection.hpp"

// How the game presents randomizers to a player.

namespace drought {

struct Shelf {
  std::string title;
  std::vector<const Collection::Entry*> entries;
};

/// Which of a collection's randomizers are wanted.
enum class Stock {
  pieces,
  /// These are the pieces, without the dealers that watch the well.
  sequences,
  holes,
};
bool belongs(const Randomizer& randomizer, Stock stock);

/// Sorts a collection into groups. The few that matter most come first, and then the player's own.
std::vector<Shelf> shelves_of(const Collection& collection, Stock stock = Stock::pieces);

/// Says what a randomizer does, in one sentence with no full stop.
std::string sentence_about(const Randomizer& randomizer);

}  // namespace drought
