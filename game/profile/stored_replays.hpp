#pragma once

#include "game/match/playback.hpp"
#include "game/profile/store.hpp"

// These functions open the replays in the player's folder. They must be called in a platform::Task.
namespace drought {

/// Opens and verifies a replay, whatever that costs.
std::shared_ptr<Playback> open_stored(const Store::Path& file);
/// Plays a replay to its end, and makes ready whatever would deal after that.
void play_through(Playback& playback);
/// Opens a saved game and plays it through. Throws if it cannot be played on from there. A damaged
/// file is set aside.
std::shared_ptr<Playback> open_saved(const Store& store, const Store::Path& file);
/// Returns the replay of a record, or null if the player no longer has it.
std::shared_ptr<Playback> open_best(const Store& store, const Best& best);

}  // namespace drought
