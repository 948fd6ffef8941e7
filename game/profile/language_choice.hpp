#pragma once

#include <filesystem>
#include <string>

#include "game/profile/profile.hpp"

namespace drought {

/// Puts the right language in use before there is a Profile, so that what goes wrong in opening the
/// player's folder is said in it.
void use_first_language(const Host& host, const std::filesystem::path& folder);

/// Keeps the language in use in step with the flag, the setting and the system, in that order.
class LanguageChoice {
 public:
  explicit LanguageChoice(Profile& profile);

  /// Saves the player's choice, which is null for the system's language, and puts it in use.
  void choose(const Language* chosen);
  bool follows_system() const;
  /// Call this every frame, since a backup may bring a setting. Returns true if the language
  /// changed.
  bool follow();

 private:
  Profile& profile_;
  const Language* given_;
  const Language* in_use_ = nullptr;
};

}  // namespace drought
