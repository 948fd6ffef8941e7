#pragma once

#include <string>
#include <vector>

#include "game/screens/screens.hpp"
#include "game/work/jobs.hpp"

// The parts of the Library screen.

namespace drought {

/// One of the player's replays, saved games or randomizers.
struct LibraryFile {
  Store::Folder folder = Store::Folder::replays;
  Store::Path path;
  /// This is empty until a game's file has been read, and if it cannot be.
  std::optional<Summary> summary;

  /// Returns the name that the player has given the file, if any.
  std::optional<std::string> own_name(const Profile& profile) const;
  /// Returns the file's row in a list, with no action.
  MenuItem row(Profile& profile) const;
};

/// Offers to open, rename, download or delete a file.
void open_library_file(Screens& screens, LibraryFile file);
/// Returns the item that brings back the file that was last deleted from a folder, if any was.
std::optional<MenuItem> undelete_item(Screens& screens, Store::Folder folder);

/// Returns a row for each record, the history and the lifetime droughts. They refer to `records`.
std::vector<MenuItem> record_items(Screens& screens, const Records& records);

}  // namespace drought
