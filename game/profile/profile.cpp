#include "game/profile/profile.hpp"

#include "randomizers/support/console.hpp"

namespace drought {

Profile::Profile(const Store::Path& folder)
    : store_(folder, [this](const std::string& text) { warn(text); }),
      settings_(store_.settings()) {
  refresh_collection();
}

void Profile::change(const std::function<void(Settings&)>& edit) {
  edit(settings_);
  save_settings();
}

void Profile::save_settings() {
  if (settings_ != saved_ && store_.save_settings(saved_, settings_)) saved_ = settings_;
}

Randomizer Profile::favourite_after(const Randomizer& current) const {
  std::vector<Randomizer> round = collection_.with_keys(settings_.favourites);
  if (round.empty()) round = collection_.working();
  const auto found = std::ranges::find(round, current);
  return found == round.end() || found + 1 == round.end() ? round.front() : *(found + 1);
}

void Profile::warn(const std::string& text) {
  notices_.warn(text);
  console::say("drought: " + text + "\n");
}

}  // namespace drought
