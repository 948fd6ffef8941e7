#pragma once

#include <ranges>
#include <set>

#include "game/platform/background.hpp"
#include "game/profile/save_slot.hpp"

namespace drought {

/// The game that Resume offers, kept up to date as other windows come and go.
class SavedGames {
 public:
  /// It looks at once, so that the first frame is right.
  explicit SavedGames(const Store& store) : store_(store), files_(SaveSlot::unclaimed(store)) {}

  std::optional<Store::Path> newest() const {
    for (const Store::Path& file : std::views::reverse(files_)) {
      if (!passed_over_.contains(file)) return file;
    }
    return std::nullopt;
  }

  /// It has been resumed.
  void take(const Store::Path& file) {
    lister_.cancel();
    std::erase(files_, file);
  }
  /// It cannot be opened, so the one before it is offered, unless another window has a turn with
  /// it.
  void pass_over(const Store::Path& file) { passed_over_.insert(file); }

  /// Returns whether the offer has changed.
  bool advance(double seconds) {
    const std::optional<Store::Path> before = newest();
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
    return newest() != before;
  }

 private:
  Store store_;
  std::vector<Store::Path> files_;
  std::set<Store::Path> passed_over_;
  double since_listed_ = 0;
  Background<std::vector<Store::Path>> lister_;
};

}  // namespace drought
