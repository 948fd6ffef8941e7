#include "game/profile/save_slot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/profile/file_names.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace fs = std::filesystem;

SaveSlot::SaveSlot(const Store& store, const Setup& setup)
    : file_(store.folder(Store::Folder::unfinished) /
            fmt::format("{}_{}_{}.replay", unique_timestamp(), setup.rules->name,
                        setup.mode->name)) {}

SaveSlot::SaveSlot(Store::Path file) : file_(std::move(file)), claim_(platform::claim(file_)) {
  if (!claim_) throw Unreadable(tr("That game is being played in another window"));
}

std::vector<fs::path> SaveSlot::unclaimed(const Store& store) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  const Change pending = store.pending();
  for (const fs::path& file : store.files(Store::Folder::unfinished)) {
    std::error_code ignored;
    if (!platform::claimed(file) &&
        std::ranges::count(pending, Store::inner_path(file), &Edit::path) == 0)
      found.emplace_back(fs::last_write_time(file, ignored), file);
  }
  std::ranges::sort(found);
  std::vector<fs::path> files(found.size());
  std::ranges::transform(found, files.begin(), [](const auto& one) { return one.second; });
  return files;
}

void SaveSlot::claim() {
  // If the file has gone, its folder may have been made anew, and the claim lost with the old one.
  if (claim_ && fs::exists(file_)) return;
  make_folder(file_.parent_path());
  if (platform::Claim claimed = platform::claim(file_)) claim_ = std::move(claimed);
}

}  // namespace drought
