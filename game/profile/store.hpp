#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "game/profile/records.hpp"
#include "game/profile/settings.hpp"
#include "randomizers/support/file_writer.hpp"

namespace drought {

/// The player's folder. Each change is made under a lock, to what is on disk at that moment, and
/// written atomically. Nothing here throws: what goes wrong is told to the player, and play goes
/// on.
class Store {
 public:
  using Path = std::filesystem::path;
  using Tell = std::function<void(const std::string&)>;

  Store(Path folder, Tell tell) : folder_(std::move(folder)), tell_(std::move(tell)) {}

  /// The files in a folder that a game may read, and that nothing else should be written over.
  static std::vector<Path> inputs(const Path& folder);

  Settings settings() const;
  /// Saves the differences, and returns whether it could.
  bool save_settings(const Settings& before, const Settings& after) const;

  Records records() const;
  /// Returns whether the game is a new best.
  bool add_to_records(const Game& game) const;

  enum class Shelf { replays, unfinished, randomizers, telemetry };
  Path folder(Shelf shelf) const;
  /// Its files, by name; those named by date are thus oldest first.
  std::vector<Path> files(Shelf shelf) const;
  /// Writes a new file, with a number added to the name if it is taken.
  std::optional<Path> add(Shelf shelf, const std::string& stem, const Writing& writing) const;
  /// Saves a game among the replays or, if it is not over, the unfinished games.
  bool add_game(const Game& game) const;

  /// Renames a damaged file, so that nothing overwrites it, and tells the player why.
  void set_aside(const Path& file, const std::string& cause) const;

 private:
  template <class Read>
  auto load(const Path& file, Read read) const -> decltype(read(Field()));
  bool attempt(std::string_view what, const std::function<void()>& work) const;
  bool change(std::string_view what, const Path& folder, const std::function<void()>& work) const;
  void rename_damaged(const Path& file, const std::string& cause) const;

  Path folder_;
  Tell tell_;
};

/// The local time as "2031-04-09_18-30-05".
std::string timestamp();

}  // namespace drought
