#pragma once

#include <deque>
#include <filesystem>
#include <map>

#include "game/platform/background.hpp"
#include "game/work/jobs.hpp"

namespace drought {

/// Reads the player's replays and saved games one by one, as lists ask what is in them.
class Summaries {
 public:
  using Path = std::filesystem::path;

  /// Returns null until the file has been read, and if it cannot be. Opening it will then say why.
  const Summary* find(const Path& file);
  /// Gives the summary of a file that may not have been written yet.
  void set(const Path& file, Summary summary) { known_[file] = std::move(summary); }
  /// Call this for a file that is about to change.
  void forget(const Path& file) { known_.erase(file); }
  /// Forgets the files that have been asked for and not yet read, so that others can come first.
  void drop_requests();
  /// Call this every frame. Returns true if there is something new to show.
  bool poll();
  bool busy() const { return !wanted_.empty(); }

 private:
  std::map<Path, std::optional<Summary>> known_;
  std::deque<Path> wanted_;
  Background<Summary> reader_;
};

}  // namespace drought
