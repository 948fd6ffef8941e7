#pragma once

#include "game/platform/background.hpp"
#include "game/profile/store.hpp"

namespace drought {

/// Tracks how a sprint or a dig stands against the player's best under the same rules and
/// randomizer.
class Pace {
 public:
  /// Looks for the player's best on these terms, in the background.
  void start(const Store& store, const Setup& setup);
  bool started() const { return started_; }
  bool busy() const { return reader_.busy(); }
  /// Call this every frame.
  void poll();
  /// Returns the seconds by which the game was behind as its last line was cleared, which is
  /// negative if it was ahead. Returns nothing if there is no best, or no line yet.
  std::optional<double> behind(const Game& game) const;

 private:
  using Splits = std::vector<std::int64_t>;

  bool started_ = false;
  Splits best_;
  Background<Splits> reader_;
};

}  // namespace drought
