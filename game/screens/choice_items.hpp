#pragma once

#include <functional>

#include "game/screens/main_menu.hpp"

// The menu items that several screens share.

namespace drought {

MenuItem rules_item(MainMenu& menu);
MenuItem mode_item(MainMenu& menu);
MenuItem level_item(MainMenu& menu);
/// Returns a function that steps through the speeds at which a bot's game may start.
std::function<void(int)> speed_changer(MainMenu& menu);
/// Returns an item that shows `chosen`, and opens the picker to switch the stage to another.
MenuItem randomizer_item(Screens& screens, const Randomizer& chosen);
/// Returns the same item for one of two wells. Side 0 is the left.
MenuItem well_item(Screens& screens, const Randomizer& chosen, std::size_t side);
/// Returns an item that changes the pace in `bot`, and remembers it for later games.
MenuItem pace_item(MainMenu& menu, bot::Options& bot);
/// Returns the item that copies a challenge. Its label says whether that is a code or a link.
MenuItem share_item(const Host& host, std::function<void()> share);
void share_challenge(Profile& profile, const Game& game);

}  // namespace drought
