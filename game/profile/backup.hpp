#pragma once

#include "game/profile/store.hpp"
#include "game/work/backup_file.hpp"

// Making and merging backups. These functions must be called in a platform::Task.

namespace drought {

/// Lists the player's games and randomizers. The list may change before a task is run again, so
/// the task must keep the one that it first gave to make_backup() or plan_merge().
std::vector<Store::Path> library_files(const Store& store);

/// Returns a backup of the settings, choices, records, games and randomizers.
std::string make_backup(const Store& store, const std::vector<Store::Path>& files);

/// What a backup would bring to the player's folder. It removes nothing. The only file that it
/// replaces is a saved game of which it has a later stage.
struct BackupMerge {
  Change change;
  /// These count the files that the player does not have yet, and the records that are new or
  /// better.
  std::size_t replays = 0;
  std::size_t saved_games = 0;
  std::size_t randomizers = 0;
  std::size_t records = 0;
  bool changes_settings = false;
};

/// Reads the whole of a backup, and changes nothing. Throws BadInput if any of it is at fault.
BackupMerge plan_merge(const Store& store, const std::vector<Store::Path>& files,
                       const Backup& backup);

}  // namespace drought
