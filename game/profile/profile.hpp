#pragma once

#include "game/profile/collection.hpp"
#include "game/profile/notices.hpp"
#include "game/profile/store.hpp"

namespace drought {

/// What outlasts any one game: the player's folder, settings and randomizers, and what they are
/// being told.
class Profile {
 public:
  explicit Profile(const Store::Path& folder);
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  const Settings& settings() const { return settings_; }
  /// Changes the settings, and saves them at once.
  void change(const std::function<void(Settings&)>& edit);
  /// Saves whatever has changed since the last save that worked.
  void save_settings();
  void refresh_collection() {
    collection_.refresh([store = store_] { return store.files(Store::Shelf::randomizers); });
  }
  /// The next of the favourites or, if none of them works, of all the randomizers.
  Randomizer favourite_after(const Randomizer& current) const;
  /// Shows a problem on the screen and on standard error.
  void warn(const std::string& text);

  const Store& store() const { return store_; }
  Collection& collection() { return collection_; }
  Notices& notices() { return notices_; }

 private:
  Notices notices_;
  Store store_;
  Settings settings_;
  Settings saved_ = settings_;
  Collection collection_;
};

}  // namespace drought
