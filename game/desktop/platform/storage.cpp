#include "game/platform/storage.hpp"

#include <fcntl.h>

#include <limits>

#include "game/match/digest.hpp"
#include "randomizers/io/descriptor.hpp"

namespace drought::platform {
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

}  // namespace

Claim claim(const fs::path& file) {
  const auto folder = std::make_shared<Descriptor>(open_folder_of(file));
  struct flock range = lock_for(file, F_RDLCK);
  ::fcntl(folder->get(), F_OFD_SETLK, &range);
  return claimed_by_another(*folder, file) ? nullptr : folder;
}

bool claimed(const fs::path& file) { return claimed_by_another(open_folder_of(file), file); }

}  // namespace drought::platform
