#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "game/profile/profile.hpp"

namespace drought {

/// Reads a randomizer's file again and again in the background, so that an edit takes effect at
/// once.
class Reloader {
 public:
  /// Call this every frame with the randomizer in use. Returns its new version, once, when its file
  /// has changed. If that version is broken, the player is warned instead, with the randomizer's
  /// name as the topic.
  std::optional<Randomizer> advance(double seconds, const Randomizer& in_use, Profile& profile);
  /// Tells the player that the new version has been taken up.
  void announce(Profile& profile) const;

 private:
  struct Reading {
    std::optional<std::string> bytes;
    /// Bytes that have been read twice running are not those of a save that is still in progress.
    bool settled = false;
    std::optional<Randomizer> randomizer;
    std::string error;
  };

  static Reading read_again(const std::filesystem::path& file, const Reading& last,
                            const Randomizer& in_use);

  std::filesystem::path file_;
  Reading last_;
  double waited_ = 0;
  Background<Reading> reader_;
};

}  // namespace drought
