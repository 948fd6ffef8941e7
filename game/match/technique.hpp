#pragma once

#include <bitset>
#include <vector>

#include "game/match/setup.hpp"

namespace drought {

/// Counts the player's key presses and finesse faults, and times the lines of a sprint or a dig.
class Technique {
 public:
  explicit Technique(const Setup& setup)
      : rules_(setup.rules), timed_(setup.ranked_by_time() ? setup.goal() : Goal()) {}

  /// Call this before the input has any effect.
  void note(Input input);
  /// Call this with what came of each input and each tick.
  void note(const Events& events, const Playfield& field, std::int64_t tick);

  bool down(Action action) const { return down_[static_cast<int>(action)]; }
  std::int64_t presses() const { return presses_; }
  /// Returns the moves and rotations beyond the fewest possible. A piece that was soft-dropped is
  /// not judged, since it may have been tucked or spun.
  std::int64_t finesse_faults() const { return finesse_faults_; }
  /// Element n is the tick at which n + 1 of the goal's lines or rows had been cleared.
  const std::vector<std::int64_t>& splits() const { return splits_; }

 private:
  const RuleSet* rules_;
  Goal timed_;
  std::bitset<action_count> down_;
  std::int64_t presses_ = 0;
  std::int64_t finesse_faults_ = 0;
  // These two are about the falling piece.
  std::int64_t steered_ = 0;
  bool lowered_ = false;
  std::vector<std::int64_t> splits_;
};

}  // namespace drought
