#include "game/platform/storage.hpp"

#include "game/match/digest.hpp"
#include "randomizers/io/system.hpp"

namespace drought::platform {
namespace fs = std::filesystem;
namespace {

/// A file is replaced at each save, so a lock on it would not last. A claim locks this number in
/// its folder.
std::uint64_t number_of(const fs::path& file) {
  return Digest().add_text(file.filename().string()).value();
}

}  // namespace

Claim claim(const fs::path& file) { return os::try_lock(file.parent_path(), number_of(file)); }

bool claimed(const fs::path& file) { return os::is_locked(file.parent_path(), number_of(file)); }

}  // namespace drought::platform
