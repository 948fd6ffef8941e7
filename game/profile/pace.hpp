#pragma once

#include "game/platform/background.hpp"
#include "game/profile/store.hpp"

namespace drought {

/// How a race stands against the player's best under the same rules and randomizer.
class Pace {
 public:
  /// Looks for that best, in the background.
  void start(const Store& store, const Setup& setup);
  bool started() const { return started_; }
  /// Call it every frame.
  void poll();
  /// The seconds behind as the last line was cleared; ahead is negative. Empty with no best or
  /// line.
  std::optional<double> behind(const Game& game) const;

 private:
  using Splits = std::vector<std::int64_t>;

  bool started_ = false;
  Splits best_;
  Background<Splits> reader_;
};

}  // namespace drought
