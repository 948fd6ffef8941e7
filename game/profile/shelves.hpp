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

/// Sorts a collection into groups. The few that matter most come first, and then the player's own.
std::vector<Shelf> shelves_of(const Collection& collection);

/// Says what a randomizer does, in one sentence with no full stop.
std::string sentence_about(const Randomizer& randomizer);

}  // namespace drought
