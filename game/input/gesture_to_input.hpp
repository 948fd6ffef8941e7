#pragma once

#include <optional>

#include "game/input/gesture.hpp"
#include "game/match/match.hpp"
#include "game/profile/settings.hpp"

namespace drought {

/// Turns gestures into the presses that a keyboard would make. Rules that read their keys once a
/// tick get them no faster than a real pad could give them, and have a held Down for a drop.
class GestureToInput {
 public:
  GestureToInput(Match& match, const Settings& settings) : match_(match), settings_(settings) {}

  void land();
  void follow(Gesture gesture);
  void lift() { lowering_ = false; }
  /// Call this every frame, before time passes.
  void advance();

 private:
  void tap(Action action);
  void hold(std::optional<Action> action);
  void notice_new_piece();

  Match& match_;
  const Settings& settings_;
  std::int64_t locked_ = 0;
  /// A finger that is still on its way down must not drop the next piece too.
  bool may_drop_ = true;
  // The rest is for rules that read their keys once a tick.
  int columns_owed_ = 0;
  bool lowering_ = false;
  bool dropping_ = false;
  std::optional<Action> held_;
  std::int64_t changed_at_ = -1;
};

}  // namespace drought
