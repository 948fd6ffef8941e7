#pragma once

#include <deque>
#include <filesystem>
#include <map>

#include "game/platform/background.hpp"
#include "game/work/jobs.hpp"

namespace drought {

/// What is in the player's replays and saved games, read one by one as lists ask for them.
class Summaries {
 public:
  using Path = std::filesystem::path;

  /// Null until it has been read, and if it cannot be. Opening such a file will say why.
  const Summary* find(const Path& file);
  /// It is about to change.
  void forget(const Path& file) { known_.erase(file); }
  /// Forgets the files that have been asked for and not yet read, so that others can come first.
  void drop_requests();
  /// Call it every frame. Returns whether there is something new to show.
  bool poll();
  bool busy() const { return !wanted_.empty(); }

 private:
  std::map<Path, std::optional<Summary>> known_;
  std::deque<Path> wanted_;
  Background<Summary> reader_;
};

}  // namespace drought
