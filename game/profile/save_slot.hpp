#pragma once

#include "game/platform/storage.hpp"
#include "game/profile/store.hpp"

namespace drought {

/// A running game's file among the unfinished ones. No other game is offered the file for as long
/// as this lives, and the system lifts that claim if the program is killed.
class SaveSlot {
 public:
  /// Names the file of a new game. It is claimed when the game is first saved.
  SaveSlot(const Store& store, const Setup& setup);
  /// Claims a saved game. Throws Unreadable if another running game has it.
  explicit SaveSlot(Store::Path file);

  /// Returns the unfinished games that nobody is playing, with the most recently saved last. One
  /// that has a change still to be completed is left out until it is.
  static std::vector<Store::Path> unclaimed(const Store& store);

  const Store::Path& file() const { return file_; }
  std::string inner_path() const { return Store::inner_path(file_); }
  /// The Saver calls this before it writes the file.
  void claim();

 private:
  Store::Path file_;
  platform::Claim claim_;
};

}  // namespace drought
