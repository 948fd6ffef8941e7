#pragma once

#include <set>
#include <vector>

#include "game/platform/background.hpp"
#include "game/profile/journal.hpp"
#include "game/profile/save_slot.hpp"
#include "game/profile/summaries.hpp"

namespace drought {

/// The games that Resume offers, kept up to date as other windows come and go.
class SavedGames {
 public:
  /// Looks in the folder at once, so that the first frame is right.
  SavedGames(const Store& store, const Journal& journal)
      : store_(store), journal_(journal), files_(SaveSlot::unclaimed(store)) {}

  /// Returns the games, the latest first.
  std::vector<Store::Path> offered();

  /// A game that this window has just left. It is offered at once, before its file is written.
  struct JustLeft {
    std::shared_ptr<SaveSlot> slot;
    std::optional<Replay> replay;
  };
  void add(const std::shared_ptr<SaveSlot>& slot, Replay replay);
  /// Both parts of the answer are empty for any other game.
  JustLeft just_left(const Store::Path& file) const {
    return file == latest_ ? just_left_ : JustLeft();
  }

  /// Call this when a game has been resumed or deleted.
  void take(const Store::Path& file);
  /// Stops offering a game that cannot be opened, until another window has had a turn with it.
  void pass_over(const Store::Path& file) { passed_over_.insert(file); }

  /// Call this every frame. Returns true if there is something new to show.
  bool advance(double seconds);

  Summaries summaries;

 private:
  Store store_;
  const Journal& journal_;
  std::vector<Store::Path> files_;
  /// This is the game that was just left, until the listing has had time to find it.
  Store::Path latest_;
  JustLeft just_left_;
  double since_stored_ = 0;
  std::set<Store::Path> passed_over_;
  double since_listed_ = 0;
  Background<std::vector<Store::Path>> lister_;
};

}  // namespace drought
