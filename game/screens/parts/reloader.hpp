#pragma once

#include <filesystem>

#include "game/platform/background.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought {

/// Reads a randomizer's file again and again, in the background.
class Reloader {
 public:
  /// Call it every frame; the path may be empty. Gives what the file holds, once for each version
  /// of it, or else throws BadInput.
  std::optional<Randomizer> advance(double seconds, const std::filesystem::path& file);

 private:
  struct Reading {
    std::optional<std::string> bytes;
    /// Whether they have been read twice running, and so are not those of a save in progress.
    bool settled = false;
    std::optional<Randomizer> randomizer;
    std::string error;
  };

  static Reading read_again(const std::filesystem::path& file, const Reading& last);

  std::filesystem::path file_;
  Reading last_;
  double waited_ = 0;
  Background<Reading> reader_;
};

}  // namespace drought
