#pragma once

#include "game/profile/store.hpp"
#include "game/match/playback.hpp"

// Opening the replays in the player's folder. All of it is for a Task.
namespace drought {

/// Whatever it costs.
std::shared_ptr<Playback> open_stored(const Store::Path& file);
/// Plays it to its end, and makes ready whatever would deal after that.
void play_through(Playback& playback);
/// Played through. Throws if the file cannot be played on from. A damaged one is set aside.
std::shared_ptr<Playback> open_saved(const Store& store, const Store::Path& file);
/// The replay of a record, or null if the player no longer has it.
std::shared_ptr<Playback> open_best(const Store& store, const Best& best);

}  // namespace drought
