#include "game/input/gesture_to_input.hpp"

#include <utility>

namespace drought {

void GestureToInput::tap(Action action) {
  match_.act({action, true}, settings_.drop_guard);
  match_.act({action, false}, settings_.drop_guard);
}

void GestureToInput::notice_new_piece() {
  if (std::exchange(locked_, match_.game().field().locked) == match_.game().field().locked) return;
  may_drop_ = lowering_ = dropping_ = false;
  columns_owed_ = 0;
}

void GestureToInput::land() {
  notice_new_piece();
  may_drop_ = true;
}

void GestureToInput::follow(Gesture gesture) {
  if (match_.phase() != Match::Phase::playing) return;
  notice_new_piece();
  const bool polled = match_.game().setup().rules->polls_keys;
  switch (gesture) {
    case Gesture::tap: tap(Action::rotate_right); break;
    case Gesture::flick_up: tap(Action::hold); break;
    case Gesture::left:
    case Gesture::right:
      may_drop_ = true;
      lowering_ = dropping_ = false;
      if (polled) {
        columns_owed_ += gesture == Gesture::left ? -1 : 1;
      } else {
        tap(gesture == Gesture::left ? Action::left : Action::right);
      }
      break;
    case Gesture::down:
    case Gesture::flick_down:
      if (!may_drop_) break;
      if (polled) {
        (gesture == Gesture::down ? lowering_ : dropping_) = true;
      } else {
        tap(gesture == Gesture::down ? Action::soft_drop : Action::hard_drop);
      }
  }
}

void GestureToInput::hold(std::optional<Action> action) {
  if (action == held_) return;
  if (held_) match_.act({*held_, false}, settings_.drop_guard);
  if (action) match_.act({*action, true}, settings_.drop_guard);
  held_ = action;
  changed_at_ = match_.game().ticks();
}

void GestureToInput::advance() {
  notice_new_piece();
  if (match_.phase() != Match::Phase::playing) {
    lowering_ = dropping_ = false;
    columns_owed_ = 0;
    hold(std::nullopt);
    return;
  }
  if (match_.game().ticks() == changed_at_) return;  // The rules have yet to see it.
  const bool down = (lowering_ || dropping_) && columns_owed_ == 0;
  if (held_ && (held_ != Action::soft_drop || !down)) {
    hold(std::nullopt);
    return;
  }
  if (!match_.game().field().active) return;  // A press now would be lost.
  if (columns_owed_ != 0) {
    hold(columns_owed_ < 0 ? Action::left : Action::right);
    columns_owed_ += columns_owed_ < 0 ? 1 : -1;
  } else if (down) {
    hold(Action::soft_drop);
  }
}

}  // namespace drought
