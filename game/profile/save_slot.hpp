#pragma once

#include "game/platform/storage.hpp"
#include "game/profile/store.hpp"

namespace drought {

/// A running game's file among the unfinished ones. No other game is offered the file for as long
/// as this lives, and the system lifts that claim if the program is killed. Like the Store, it is
/// slow.
class SaveSlot {
 public:
  /// Makes the slot of a new game, which gets its file when it is first saved.
  SaveSlot() = default;
  /// Claims a saved game. Throws Unreadable if another running game has it.
  explicit SaveSlot(const Store::Path& file);

  /// Returns the unfinished games that nobody is playing, with the most recently saved last.
  static std::vector<Store::Path> unclaimed(const Store& store);

  void save(const Store& store, const Replay& replay);
  /// Call this when the game is over. It adds `replay` to the replays, unless that is null, and
  /// then removes the unfinished file. A replay that cannot be added is kept in that file.
  void finish(const Store& store, const Replay* replay);

 private:
  Store::Path file_;
  platform::Claim claim_;
  Store::Path filed_as_;
};

}  // namespace drought
