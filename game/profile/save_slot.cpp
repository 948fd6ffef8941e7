#include "game/profile/save_slot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/replay/replay_file.hpp"
#include "randomizers/io/files.hpp"

namespace drought {
namespace fs = std::filesystem;

SaveSlot::SaveSlot(const Store::Path& file) : file_(file), claim_(platform::claim(file)) {
  if (!claim_) throw Unreadable("That game is being played in another window");
}

std::vector<fs::path> SaveSlot::unclaimed(const Store& store) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  for (const fs::path& file : store.files(Store::Folder::unfinished)) {
    std::error_code ignored;
    if (!platform::claimed(file)) found.emplace_back(fs::last_write_time(file, ignored), file);
  }
  std::ranges::sort(found);
  std::vector<fs::path> files(found.size());
  std::ranges::transform(found, files.begin(), [](const auto& one) { return one.second; });
  return files;
}

void SaveSlot::save(const Store& store, const Replay& replay) {
  const fs::path folder = store.folder(Store::Folder::unfinished);
  make_folder(folder);
  // If the file has gone, its folder may have been made anew, and the claim lost with the old one.
  for (int number = 1; file_.empty() || !fs::exists(file_); ++number) {
    const fs::path file =
        folder / fmt::format("{}_{}_{}{}.replay", timestamp(), replay.setup.rules->name,
                             replay.setup.mode->name, number > 1 ? fmt::format("_{}", number) : "");
    platform::Claim claimed = platform::claim(file);
    if (!claimed || fs::exists(file)) continue;
    file_ = file;
    claim_ = std::move(claimed);
    break;
  }
  write_file(file_, replay_text(replay));
}

void SaveSlot::finish(const Store& store, const Replay* replay) {
  try {
    if (replay != nullptr && (filed_as_.empty() || !fs::exists(filed_as_)))
      filed_as_ = store.add_replay(*replay);
  } catch (const std::runtime_error&) {
    if (!replay->setup.bot) save(store, *replay);
    throw;
  }
  if (!file_.empty() && fs::exists(file_)) fs::remove(file_);
}

}  // namespace drought
