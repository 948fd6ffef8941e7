#pragma once

#include <mutex>

#include "game/profile/collection.hpp"
#include "game/profile/game_archive.hpp"
#include "game/profile/host.hpp"
#include "game/profile/journal.hpp"
#include "game/profile/notices.hpp"
#include "game/profile/saver.hpp"
#include "game/profile/store.hpp"

namespace drought {

/// The one door to all that is stored: the player's settings, choices, randomizers and games. It
/// also holds the notices, since storing is what most often has something to report.
class Profile {
 public:
  explicit Profile(const Store::Path& folder, Host host = {});
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  const Settings& settings() const { return settings_; }
  /// Changes the settings, and saves them at once.
  void change(const std::function<void(Settings&)>& edit);
  const Choices& choices() const { return choices_; }
  /// Changes what the menus remember, and saves that at once.
  void remember(const std::function<void(Choices&)>& edit);

  /// Takes up the settings and the choices of a change that has been stored, such as a backup's.
  void take_in(const Change& stored);

  GameArchive& games() { return games_; }
  /// Saves a game's counts as JSON, and tells the player where.
  void export_telemetry(const Game& game);
  /// Gives the player a file, as a download or else in their folder of downloads.
  void download(const std::string& name, const std::string& bytes);

  Collection& collection() { return collection_; }
  void refresh_collection();
  /// Saves a design under its name, unless the player already has that very file.
  void save_design(const Randomizer& design);
  /// Puts a randomizer into the player's folder. A script takes the place of one of the same name.
  void keep(const Randomizer& randomizer, const std::string& stem);
  /// Returns the favourite that comes after `current`, or before it for a step of -1. Files that
  /// were named or dropped join the round. If no favourite works, all the randomizers take part.
  Randomizer favourite_after(const Randomizer& current, int step) const;

  /// Call this every frame. Returns true if there is something new to show.
  bool advance(double seconds);

  Notices& notices() { return notices_; }
  /// Shows a problem on the screen, and gives it to the host's log.
  void warn(const std::string& text, const std::string& topic = {});
  /// Returns an error's cause, with the host's advice if a change of settings would mend it.
  std::string explain(const std::exception& error) const;

  const Host& host() const { return host_; }
  /// The store is slow, so it is for background tasks. Each must take its own copy.
  const Store& store() const { return store_; }
  Saver& saver() { return saver_; }
  Journal& journal() { return journal_; }

 private:
  void store_randomizer(const Edit& edit, std::function<void()> then = {});
  bool pass_on_warnings();

  Host host_;
  Notices notices_;
  /// The store adds to the warnings from any thread.
  std::mutex warning_;
  std::vector<std::string> warnings_;
  Store store_;
  Settings settings_;
  Choices choices_;
  Collection collection_;
  GameArchive games_{*this};
  Saver saver_{notices_, host_};
  Journal journal_{store_, saver_};
};

}  // namespace drought
