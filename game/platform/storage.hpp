#pragma once

#include <filesystem>
#include <memory>
#include <string>

// What the player's folder needs beyond std::filesystem. On a page that folder is in memory, and is
// kept in step with IndexedDB around each Task.
namespace drought::platform {

/// Held for as long as a copy lives, or the program does.
using Claim = std::shared_ptr<const void>;

/// Claims a name in a folder against all other running games. Null if one of them has it.
Claim claim(const std::filesystem::path& file);
/// By this game, or by another.
bool claimed(const std::filesystem::path& file);

/// For a Task: reads a replay, or a file that the player has handed in. A page fetches those only
/// when they are wanted. Throws Unreadable.
std::string read(const std::filesystem::path& file);

}  // namespace drought::platform
