#pragma once

#include "game/bot/controls.hpp"
#include "game/bot/search.hpp"

// These routes are for modern rules. classic_reach.hpp has those of classic rules.
namespace drought::bot {

/// A key that goes down and up again, so many ticks from now.
struct Tap {
  int tick = 0;
  Action action = Action::left;
};

/// The taps after which the piece will fall into its place.
struct Route {
  std::vector<Tap> taps;
  /// The taps take this many ticks to have their effect.
  int ticks = 0;
};

/// Tries the move on a copy of the game's rules, with `gap` ticks between two taps of a key.
/// Returns nothing if the piece cannot get there in time. No key may be down.
std::optional<Route> find_route(const Controls& game, const Choice& choice, int gap);

}  // namespace drought::bot
