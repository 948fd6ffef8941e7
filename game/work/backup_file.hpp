#pragma once

#include <string>
#include <string_view>

// A backup's outside: a heading that states its size, and then its content packed with zlib.

namespace drought {

/// A backup that has been unpacked, and found to be whole.
struct Backup {
  std::string name;
  std::string content;
};

/// Throws BadInput if the content is too large for a backup.
std::string packed_backup(std::string_view content);
bool looks_like_backup(std::string_view bytes, std::string_view name);
/// Throws BadInput if the file is damaged, too large, or from a newer version.
Backup unpacked_backup(std::string_view bytes, const std::string& name);

}  // namespace drought
