#pragma once

#include "game/platform/storage.hpp"
#include "game/profile/store.hpp"

namespace drought {

/// A running game's file among the unfinished ones. No other game is offered the file for as long
/// as this lives, and the system lifts that claim if the program is killed. Like the Store, it is
/// slow.
class SaveSlot {
 public:
  /// For a new game, which gets its file when it is first saved.
  SaveSlot() = default;
  /// Claims a saved game. Throws Unreadable if another has.
  explicit SaveSlot(const Store::Path& file);

  /// The unfinished games that nobody is playing, the most recently saved last.
  static std::vector<Store::Path> unclaimed(const Store& store);

  void save(const Store& store, const Replay& replay);
  /// The game is over. Its file goes, once `replay` is among the replays, unless that is null. If
  /// it cannot be put there, it is kept here.
  void finish(const Store& store, const Replay* replay);

 private:
  Store::Path file_;
  platform::Claim claim_;
  Store::Path filed_as_;
};

}  // namespace drought
