#pragma once

#include <filesystem>
#include <functional>

#include "game/profile/choices.hpp"
#include "game/profile/records.hpp"
#include "game/profile/settings.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/io/file_writer.hpp"

namespace drought {

/// The player's folder. Each change is made under a lock, to what is on disk at that moment, and
/// written atomically. All of it may be slow and may throw, so it is for background tasks.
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
  /// Saves only what differs between `before` and `after`.
  void save_settings(const Settings& before, const Settings& after) const;

  Choices choices() const { return load_choices(false); }
  /// Saves only what differs between `before` and `after`.
  void save_choices(const Choices& before, const Choices& after) const;

  Records records() const { return load_records(false); }
  Standing add_to_records(const Snapshot& game) const;

  enum class Folder { replays, unfinished, randomizers, telemetry };
  Path folder(Folder which) const;
  /// Returns the files in order of name, so those that are named by date come oldest first.
  std::vector<Path> files(Folder which) const;
  /// Writes a new file, with a number added to the name if it is taken.
  Path add(Folder which, const std::string& stem, const Writing& writing) const;
  /// Saves a randomizer under any name. If a file already has this very text, it returns that file.
  Path add_randomizer(std::string name, const std::string& definition) const;
  /// Saves a script, in place of any earlier one of the same name.
  void put_script(const ScriptFile& script) const;
  Path add_replay(const Replay& replay) const;
  /// Returns the replays whose names say that they may be this record's, newest first.
  std::vector<Path> replays_like(const Best& best) const;

  /// Renames a damaged file, so that nothing overwrites it, and returns what to tell the player.
  std::string set_aside(const Path& file, const std::string& cause) const;

 private:
  // `locked` is whether the caller holds the folder's lock.
  template <class Read>
  void load(const Path& file, std::size_t limit, bool locked, Read read) const;
  Choices load_choices(bool locked) const;
  Records load_records(bool locked) const;

  Path folder_;
  Tell tell_;
};

void make_folder(const Store::Path& folder);

/// Returns the local time, as in "2031-04-09_18-30-05".
std::string timestamp();
/// Returns "date_time_rules_mode_score" for a replay that is saved now. One more word follows for a
/// game that sets no record.
std::string replay_stem(const Replay& replay);

}  // namespace drought
