#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/profile/shelves.hpp"
#include "game/screens/screens.hpp"

// The one list of randomizers, in groups, with a sentence and a chart for each.

namespace drought {

/// Asks for one randomizer, and closes before it calls `choose`. `instead` is an item for some
/// other source of pieces, which is ticked if there is no `current` randomizer. If that one
/// deals holes, so do those on offer.
void pick_randomizer(Screens& screens, const std::optional<Randomizer>& current,
                     std::function<void(const Randomizer&)> choose,
                     std::optional<MenuItem> instead = {});

/// Asks for the randomizer of one of the stage's slots, or tells the player why it cannot change.
void pick_for_slot(Screens& screens, std::size_t slot);

struct SeveralRandomizers {
  std::string title;
  std::string subtitle;
  /// Returns the keys in the Collection of those that are ticked.
  std::function<std::vector<std::string>()> keys;
  std::function<void(const std::vector<std::string>&)> set_keys;
  /// If this is set, each that is ticked shows its place in the order.
  bool numbered = false;
  Stock stock = Stock::pieces;
};

/// Lets the player tick any number of randomizers.
void pick_several(Screens& screens, SeveralRandomizers question);

}  // namespace drought
