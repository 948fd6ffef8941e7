#include "game/profile/saved_games.hpp"

#include <algorithm>
#include <ranges>

namespace drought {

std::vector<Store::Path> SavedGames::offered() {
  std::vector<Store::Path> all;
  if (!latest_.empty()) all.push_back(latest_);
  for (const Store::Path& file : std::views::reverse(files_)) {
    // Release 1 also saved games with no piece placed, and those are left out.
    const Summary* summary = summaries.find(file);
    if (file != latest_ && !passed_over_.contains(file) && (!summary || summary->pieces > 1))
      all.push_back(file);
  }
  return all;
}

void SavedGames::add(const std::shared_ptr<SaveSlot>& slot, Replay replay) {
  if (!latest_.empty() && std::ranges::count(files_, latest_) == 0) files_.push_back(latest_);
  latest_ = slot->file();
  summaries.set(latest_, summary_of(replay));
  just_left_ = {slot, std::move(replay)};
  since_stored_ = 0;
}

void SavedGames::take(const Store::Path& file) {
  lister_.cancel();
  summaries.forget(file);
  std::erase(files_, file);
  if (file != latest_) return;
  latest_.clear();
  just_left_ = {};
}

bool SavedGames::advance(double seconds) {
  const std::vector<Store::Path> before = offered();
  if (auto listed = lister_.finished()) {
    files_ = std::move(*listed);
    std::erase_if(passed_over_,
                  [&](const Store::Path& file) { return std::ranges::count(files_, file) == 0; });
  }
  // Once the game is stored, its claim is let go, so that it is listed like any other.
  if (!latest_.empty() && !journal_.is_open(Store::inner_path(latest_))) since_stored_ += seconds;
  if (since_stored_ > 0.5) just_left_ = {};
  if (since_stored_ > 3) latest_.clear();

  since_listed_ += seconds;
  if (since_listed_ >= 0.5 && !lister_.busy()) {
    since_listed_ = 0;
    lister_.start([store = store_] { return SaveSlot::unclaimed(store); });
  }
  return summaries.poll() || offered() != before;
}

}  // namespace drought
