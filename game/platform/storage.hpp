#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

// What the player's folder needs beyond std::filesystem. On a page that folder is in memory, and is
// kept in step with IndexedDB around each Task.
namespace drought::platform {

/// A claim lasts for as long as a copy of it lives, or until the program ends.
using Claim = std::shared_ptr<const void>;

/// Claims a name in a folder against all other running games. Returns null if one of them has it.
Claim claim(const std::filesystem::path& file);
/// Returns true if this game or another has claimed the file.
bool claimed(const std::filesystem::path& file);

/// Reads a replay, or a file that the player has handed in, from within a Task. A page fetches
/// those only when they are wanted. Throws Unreadable.
std::string read(const std::filesystem::path& file);
/// Reads many of the player's files, with only one wait.
std::vector<std::string> read_all(const std::vector<std::filesystem::path>& files);

}  // namespace drought::platform
