#pragma once

#include <functional>

#include "game/screens/main_menu.hpp"

// The menu items that several screens share.

namespace drought {

MenuItem rules_item(MainMenu& menu);
/// Returns the items for the mode, any goal or opponent that it has, the rules and the level.
std::vector<MenuItem> game_items(MainMenu& menu);
/// Returns an item that steps through the goals or the opponents of a mode's family.
MenuItem variant_item(const Mode& mode, std::function<void(const Mode*)> choose);
/// Returns the items for the chosen mode's holes and messiness, as far as it has them.
std::vector<MenuItem> garbage_items(Screens& screens);
/// Returns a function that steps through the speeds at which a bot's game may start.
std::function<void(int)> speed_changer(MainMenu& menu);
/// Returns an item that shows `chosen`, and opens the picker to switch the stage to another.
MenuItem randomizer_item(Screens& screens, const Randomizer& chosen);
/// Returns the same item for one of two wells. Side 0 is the left.
MenuItem well_item(Screens& screens, const Randomizer& chosen, std::size_t side);
MenuItem opponents_item(Screens& screens, const Randomizer& chosen);
MenuItem holes_item(Screens& screens, const Randomizer& chosen);
/// Returns an item that changes the pace in `bot`, and remembers it for later games.
MenuItem pace_item(MainMenu& menu, bot::Options& bot);
/// Returns the item that copies a challenge. Its label says whether that is a code or a link.
MenuItem share_item(const Host& host, std::function<void()> share);
void share_challenge(Profile& profile, const Game& game);

}  // namespace drought
