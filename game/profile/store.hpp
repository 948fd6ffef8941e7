#pragma once

#include <filesystem>
#include <functional>

#include "game/profile/change.hpp"
#include "game/profile/choices.hpp"
#include "game/profile/records.hpp"
#include "game/profile/settings.hpp"
#include "game/review/history.hpp"
#include "randomizers/io/file_writer.hpp"

namespace drought {

/// The player's folder. Each change is made under a lock, to what is on disk at that moment, and
/// each file is written atomically. Apart from the notes, all of it may be slow and may throw, so
/// it is for background tasks.
class Store {
 public:
  using Path = std::filesystem::path;
  /// The store warns the player through one of these, from any thread.
  using Tell = std::function<void(const std::string&)>;

  Store(Path folder, Tell tell) : folder_(std::move(folder)), tell_(std::move(tell)) {}

  /// Returns the files in a folder that a game may read, and that no output should replace.
  static std::vector<Path> inputs(const Path& folder);

  /// Reads the settings, and tells the player of any faults in them.
  Settings settings() const;
  Choices choices() const { return load_choices(false); }
  Records records() const { return load_records(false); }
  /// The history only saves time, so a file that cannot be used counts as empty.
  review::History history() const;
  /// Leaves a later version's file as it is.
  void add_to_history(const review::History& games) const;

  enum class Folder { replays, unfinished, randomizers, telemetry, pending, exports };
  Path folder(Folder which) const;
  /// Returns the files in order of name, so those that are named by date come oldest first.
  std::vector<Path> files(Folder which) const;
  /// Returns the path by which an Edit names a file in one of the folders.
  static std::string inner_path(const Path& file);
  /// Returns the replays whose names say that they may be this record's, newest first.
  std::vector<Path> replays_like(const Best& best) const;

  /// What the files held just before a change was merged into them.
  struct Before {
    Records records;
    Choices choices;
  };
  /// Makes the edits of a change, and then removes its note, if it has one.
  Before apply(const Change& change, const Path& note = {}) const;

  /// Writes a note of a change. It takes no lock and does not wait for the disk, so a frame may
  /// call it. If the note cannot be written, the change can still be applied.
  Path write_note(const Change& change) const;
  void discard_note(const Path& note) const;
  /// Applies the change in a note, unless another game has just done so.
  void complete(const Path& note) const;
  /// Returns the changes that have been noted and not yet stored, oldest first.
  Change pending() const;
  /// Removes the drafts that a game left behind when it was killed.
  void clear_drafts() const;

  /// Renames a damaged file, so that nothing overwrites it, and returns what to tell the player.
  std::string set_aside(const Path& file, const std::string& cause) const;

 private:
  // `locked` is whether the caller holds the folder's lock.
  template <class Read>
  void load(const Path& file, std::size_t limit, bool locked, Read read) const;
  Choices load_choices(bool locked) const;
  Records load_records(bool locked) const;
  Before apply_locked(const Change& change, const Path& note) const;
  void merge(const Edit& edit, Before& before) const;

  Path folder_;
  Tell tell_;
};

void make_folder(const Store::Path& folder);

/// Writes a new file, with a number added to its name if that is taken, and returns its path.
Store::Path write_new_file(const Store::Path& file, const Writing& writing);

}  // namespace drought
