#pragma once

#include <algorithm>
#include <optional>

#include "game/rules/input.hpp"

namespace drought {

/// Recognises a hard drop that was meant for the last piece: one that comes just after that piece
/// has locked by itself, or the bounce of a key. What it refuses never reaches the game or its
/// replay.
class DropGuard {
 public:
  void locked_by_itself(std::int64_t tick) { locked_at_ = tick; }

  /// `guard` is the setting, in ticks.
  bool admits(Input input, std::int64_t tick, int guard) {
    if (!input.pressed) return true;
    if (input.action != Action::hard_drop) {
      dropped_at_.reset();  // A player who has steered the new piece has seen it.
      return true;
    }
    constexpr int longest_bounce = 3;
    const auto within = [&](std::optional<std::int64_t> since, int ticks) {
      return guard > 0 && since && tick - *since <= ticks;
    };
    if (within(locked_at_, guard) || within(dropped_at_, std::min(guard, longest_bounce)))
      return false;
    dropped_at_ = tick;
    return true;
  }

 private:
  std::optional<std::int64_t> locked_at_;
  std::optional<std::int64_t> dropped_at_;
};

}  // namespace drought
