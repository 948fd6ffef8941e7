#include "game/profile/save_slot.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "game/play/digest.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/support/files.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

// A file is replaced at each save, so a lock on it would not last. A claim is a lock on one byte of
// its folder, chosen by its name. A folder takes only shared locks, so a claimant locks first, and
// then looks for others.

struct flock lock_for(const fs::path& file, short type) {
  struct flock range{};
  range.l_type = type;
  range.l_start = static_cast<off_t>(Digest().add_text(file.filename().string()).value() %
                                     std::numeric_limits<off_t>::max());
  range.l_len = 1;
  return range;
}

Descriptor open_folder_of(const fs::path& file) {
  return Descriptor(::open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
}

bool claimed_by_another(const Descriptor& folder, const fs::path& file) {
  struct flock range = lock_for(file, F_WRLCK);
  return ::fcntl(folder.get(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

std::optional<Descriptor> claim(const fs::path& file) {
  Descriptor folder = open_folder_of(file);
  struct flock range = lock_for(file, F_RDLCK);
  ::fcntl(folder.get(), F_OFD_SETLK, &range);
  if (claimed_by_another(folder, file)) return std::nullopt;
  return folder;
}

}  // namespace

SaveSlot::SaveSlot(const Store::Path& file) : file_(file) {
  std::optional<Descriptor> claimed = claim(file);
  if (!claimed) throw Unreadable("That game is being played in another window");
  claim_ = std::move(*claimed);
}

std::vector<fs::path> SaveSlot::unclaimed(const Store& store) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  for (const fs::path& file : store.files(Store::Shelf::unfinished)) {
    std::error_code ignored;
    if (!claimed_by_another(open_folder_of(file), file))
      found.emplace_back(fs::last_write_time(file, ignored), file);
  }
  std::ranges::sort(found);
  std::vector<fs::path> files(found.size());
  std::ranges::transform(found, files.begin(), [](const auto& one) { return one.second; });
  return files;
}

void SaveSlot::save(const Store& store, const Replay& replay) {
  const fs::path folder = store.folder(Store::Shelf::unfinished);
  make_folder(folder);
  // With no file, the folder may be a new one too, and the claim lost with the old.
  for (int number = 1; file_.empty() || !fs::exists(file_); ++number) {
    const fs::path file =
        folder / fmt::format("{}_{}_{}{}.replay", timestamp(), replay.setup.rules->name,
                             replay.setup.mode->name, number > 1 ? fmt::format("_{}", number) : "");
    std::optional<Descriptor> claimed = claim(file);
    if (!claimed || fs::exists(file)) continue;
    file_ = file;
    claim_ = std::move(*claimed);
    break;
  }
  write_file(file_, replay_text(replay));
}

void SaveSlot::finish(const Store& store, const Replay* replay) {
  try {
    if (replay != nullptr && !shelved_) store.add_replay(*replay);
  } catch (const std::runtime_error&) {
    if (!replay->setup.bot) save(store, *replay);
    throw;
  }
  shelved_ = true;
  if (!file_.empty() && fs::exists(file_)) fs::remove(file_);
}

}  // namespace drought
