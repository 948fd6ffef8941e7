#include "game/profile/history_loader.hpp"

#include <ranges>

#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"
#include "game/profile/file_names.hpp"
#include "randomizers/io/files.hpp"

namespace drought {

StoredHistory::StoredHistory(const Store& store) {
  review::History all = store.history();
  for (const Store::Path& file : store.files(Store::Folder::replays)) {
    std::string name = file.filename().string();
    if (auto entry = all.extract(name)) {
      known.insert(known.end(), std::move(entry));
    } else if (!is_tagged(name)) {
      unread.push_back(std::move(name));
    }
  }
}

void HistoryLoader::take(const Entries& entries) {
  for (std::size_t i = 0; i < asked_.size(); ++i) {
    if (i < entries.size() && entries[i]) {
      games_[asked_[i]] = unstored_[asked_[i]] = *entries[i];
    } else if (const auto known = games_.find(asked_[i]); known != games_.end()) {
      known->second.reviewed = true;  // It is tried again only when the history is next opened.
    }
    if (!unread_.empty()) unread_.pop_back();
  }
}

void HistoryLoader::start_next(const Wanted& wanted) {
  // Reading a game takes a hundredth of the time that reviewing it does.
  constexpr std::size_t read_at_once = 25;
  const bool reviewing = unread_.empty();
  asked_.assign(unread_.end() - std::min(std::ssize(unread_), std::ptrdiff_t{read_at_once}),
                unread_.end());
  for (const auto& [name, entry] : std::views::reverse(games_)) {
    if (!reviewing || entry.reviewed) continue;
    if (asked_.empty() || wanted(entry.figures)) asked_ = {name};
    if (wanted(entry.figures)) break;
  }
  done_ = asked_.empty();
  if (done_) return;
  std::vector<Store::Path> files;
  files.reserve(asked_.size());
  for (const std::string& name : asked_)
    files.push_back(profile_.store().folder(Store::Folder::replays) / name);
  worker_.start([files, reviewing] {
    work::EnterInHistory job{.with_luck = reviewing};
    for (const Store::Path& file : files) {
      try {
        job.replays.push_back(platform::read(file));
      } catch (const Unreadable&) {
        job.replays.emplace_back();
      }
    }
    return platform::perform(job);
  });
}

bool HistoryLoader::poll(const Wanted& wanted) {
  std::optional<Entries> found;
  try {
    found = worker_.finished();
  } catch (const std::exception&) {
    found.emplace();
  }
  if (found) take(*found);
  if (!worker_.busy() && !done_) start_next(wanted);
  // Storing rewrites the whole file, so a longer history is stored less often.
  if (done_ || unstored_.size() > 10 + games_.size() / 20) store();
  return found.has_value();
}

void HistoryLoader::store() {
  if (!unstored_.empty()) profile_.games().add_to_history(std::exchange(unstored_, {}));
}

}  // namespace drought
