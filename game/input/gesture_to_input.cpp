#include "game/input/gesture_to_input.hpp"

#include <utility>

namespace drought {

void Steering::tap(Action action) {
  session_.act({action, true});
  session_.act({action, false});
}

void Steering::notice_new_piece() {
  if (std::exchange(locked_, session_.game().field().locked) == session_.game().field().locked)
    return;
  may_drop_ = lowering_ = dropping_ = false;
  columns_owed_ = 0;
}

void Steering::land() {
  notice_new_piece();
  may_drop_ = true;
}

void Steering::follow(Gesture gesture) {
  if (session_.phase() != Session::Phase::playing) return;
  notice_new_piece();
  const bool polled = session_.game().setup().rules->polls_keys;
  switch (gesture) {
    case Gesture::tap: tap(Action::turn_clockwise); break;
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

void Steering::hold(std::optional<Action> action) {
  if (action == held_) return;
  if (held_) session_.act({*held_, false});
  if (action) session_.act({*action, true});
  held_ = action;
  changed_at_ = session_.game().ticks();
}

void Steering::advance() {
  notice_new_piece();
  if (session_.phase() != Session::Phase::playing) {
    lowering_ = dropping_ = false;
    columns_owed_ = 0;
    hold(std::nullopt);
    return;
  }
  if (session_.game().ticks() == changed_at_) return;  // the rules have yet to see the last change
  const bool down = (lowering_ || dropping_) && columns_owed_ == 0;
  if (held_ && (held_ != Action::soft_drop || !down)) {
    hold(std::nullopt);
    return;
  }
  if (!session_.game().field().active) return;  // a press between two pieces would be lost
  if (columns_owed_ != 0) {
    hold(columns_owed_ < 0 ? Action::left : Action::right);
    columns_owed_ += columns_owed_ < 0 ? 1 : -1;
  } else if (down) {
    hold(Action::soft_drop);
  }
}

}  // namespace drought
