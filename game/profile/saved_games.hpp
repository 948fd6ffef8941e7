#pragma once

#include <ranges>
#include <set>

#include "game/platform/background.hpp"
#include "game/profile/save_slot.hpp"
#include "game/profile/summaries.hpp"

namespace drought {

/// The games that Resume offers, kept up to date as other windows come and go.
class SavedGames {
 public:
  /// It looks at once, so that the first frame is right.
  SavedGames(const Store& store, Summaries& summaries)
      : store_(store), summaries_(summaries), files_(SaveSlot::unclaimed(store)) {}

  /// The latest first. Earlier releases also saved games with no piece placed, which are left out.
  std::vector<Store::Path> offered() const {
    std::vector<Store::Path> all;
    for (const Store::Path& file : std::views::reverse(files_)) {
      const Summary* summary = summaries_.find(file);
      if (!passed_over_.contains(file) && (!summary || summary->pieces > 1)) all.push_back(file);
    }
    return all;
  }

  /// It has been resumed.
  void take(const Store::Path& file) {
    lister_.cancel();
    summaries_.forget(file);
    std::erase(files_, file);
  }
  /// It cannot be opened, so the one before it is offered, unless another window has a turn with
  /// it.
  void pass_over(const Store::Path& file) { passed_over_.insert(file); }

  /// Returns whether the offer has changed.
  bool advance(double seconds) {
    const std::vector<Store::Path> before = offered();
    if (auto listed = lister_.finished()) {
      files_ = std::move(*listed);
      std::erase_if(passed_over_,
                    [&](const Store::Path& file) { return std::ranges::count(files_, file) == 0; });
    }
    since_listed_ += seconds;
    if (since_listed_ >= 1 && !lister_.busy()) {
      since_listed_ = 0;
      lister_.start([store = store_] { return SaveSlot::unclaimed(store); });
    }
    return offered() != before;
  }

 private:
  Store store_;
  Summaries& summaries_;
  std::vector<Store::Path> files_;
  std::set<Store::Path> passed_over_;
  double since_listed_ = 0;
  Background<std::vector<Store::Path>> lister_;
};

}  // namespace drought
