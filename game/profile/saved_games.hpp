#pragma once

#include <ranges>
#include <set>
#include <vector>

#include "game/platform/background.hpp"
#include "game/profile/save_slot.hpp"
#include "game/profile/summaries.hpp"

namespace drought {

/// The games that Resume offers, kept up to date as other windows come and go.
class SavedGames {
 public:
  /// Looks in the folder at once, so that the first frame is right.
  explicit SavedGames(const Store& store) : store_(store), files_(SaveSlot::unclaimed(store)) {}

  /// Returns the games, the latest first. Release 1 also saved games with no piece placed, and
  /// those are left out.
  std::vector<Store::Path> offered() {
    std::vector<Store::Path> all;
    for (const Store::Path& file : std::views::reverse(files_)) {
      const Summary* summary = summaries.find(file);
      if (!passed_over_.contains(file) && (!summary || summary->pieces > 1)) all.push_back(file);
    }
    return all;
  }

  /// Call this when a game has been resumed or deleted.
  void take(const Store::Path& file) {
    lister_.cancel();
    summaries.forget(file);
    std::erase(files_, file);
  }

  /// Stops offering a game that cannot be opened, until another window has had a turn with it.
  void pass_over(const Store::Path& file) { passed_over_.insert(file); }

  /// Call this every frame. Returns true if there is something new to show.
  bool advance(double seconds) {
    const std::vector<Store::Path> before = offered();
    if (auto listed = lister_.finished()) {
      files_ = std::move(*listed);
      std::erase_if(passed_over_,
                    [&](const Store::Path& file) { return std::ranges::count(files_, file) == 0; });
    }
    since_listed_ += seconds;
    if (since_listed_ >= 0.5 && !lister_.busy()) {
      since_listed_ = 0;
      lister_.start([store = store_] { return SaveSlot::unclaimed(store); });
    }
    return summaries.poll() || offered() != before;
  }

  Summaries summaries;

 private:
  Store store_;
  std::vector<Store::Path> files_;
  std::set<Store::Path> passed_over_;
  double since_listed_ = 0;
  Background<std::vector<Store::Path>> lister_;
};

}  // namespace drought
