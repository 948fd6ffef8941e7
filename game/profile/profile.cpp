#include "game/profile/profile.hpp"

#include <fmt/format.h>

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

void Profile::warn(const std::string& text) {
  notices_.warn(text);
  fmt::print(stderr, "drought: {}\n", text);
}

}  // namespace drought
