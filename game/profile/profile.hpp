#pragma once

#include <mutex>

#include "game/profile/collection.hpp"
#include "game/profile/host.hpp"
#include "game/profile/notices.hpp"
#include "game/profile/saver.hpp"
#include "game/profile/store.hpp"

namespace drought {

/// What outlasts any one game: the player's folder, settings and randomizers, and what they are
/// being told.
class Profile {
 public:
  explicit Profile(const Store::Path& folder, Host host = {});
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  const Settings& settings() const { return settings_; }
  /// Changes the settings, and saves them at once.
  void change(const std::function<void(Settings&)>& edit);
  const Choices& choices() const { return choices_; }
  /// Likewise for the choices.
  void remember(const std::function<void(Choices&)>& edit);
  /// Saves a new file, and tells the player where.
  void shelve(Store::Shelf shelf, const std::string& stem, const Writing& writing);
  /// Shelves a randomizer under its name, unless the player has that very file already.
  void save_design(const Randomizer& design);
  /// Where the player cannot reach their folder, this puts a randomizer of theirs in it.
  void keep(const Randomizer& randomizer, const std::string& stem);
  /// Only where the host has downloads.
  void download(const std::string& name, const std::string& bytes);
  /// Call it every frame. Returns whether there is something new to show.
  bool advance(double seconds);
  void refresh_collection() {
    collection_.refresh([store = store_] { return store.files(Store::Shelf::randomizers); });
  }
  /// The next of the favourites or, if none of them works, of all the randomizers; guests join the
  /// round. A step of -1 gives the one before.
  Randomizer favourite_after(const Randomizer& current, int step) const;
  /// Shows a problem on the screen and on standard error.
  void warn(const std::string& text);

  const Host& host() const { return host_; }
  const Store& store() const { return store_; }
  Collection& collection() { return collection_; }
  Notices& notices() { return notices_; }
  Saver& saver() { return saver_; }

 private:
  bool pass_on_warnings();
  void hand_over(Store::Shelf shelf, const Store::Path& file);

  Host host_;
  Notices notices_;
  /// From the store, on any thread.
  std::mutex warning_;
  std::vector<std::string> warnings_;
  Store store_;
  Settings settings_;
  /// As they were when they were last read or saved. From the start, only the saver's chores use
  /// them.
  Settings saved_;
  Choices choices_;
  Choices saved_choices_;
  Collection collection_;
  Saver saver_{notices_, host_};
};

}  // namespace drought
