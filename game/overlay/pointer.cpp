#include "game/overlay/pointer.hpp"

#include <cmath>
#include <utility>

namespace drought {

void Pointer::move(SDL_FPoint at) {
  // A press must be seen where it was made.
  if (waiting_.empty() || (waiting_.size() > 1 && waiting_.end()[-2].down == last().down)) {
    last().at = at;
  } else {
    waiting_.push_back({at, last().down});
  }
}

void Pointer::press(SDL_FPoint at, bool down) { waiting_.push_back({at, down}); }

void Pointer::handle(const SDL_Event& event, float density) {
  if (event.type == SDL_MOUSEMOTION) {
    move({event.motion.x * density, event.motion.y * density});
  } else if (event.type == SDL_MOUSEWHEEL) {
    now_.wheel += event.wheel.preciseY;
  } else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
             event.button.button == SDL_BUTTON_LEFT) {
    press({event.button.x * density, event.button.y * density}, event.type == SDL_MOUSEBUTTONDOWN);
  } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE &&
             !last().down) {
    move(nowhere);
  }
}

void Pointer::touch(Uint32 type, SDL_FPoint at, float slop) {
  if (type == SDL_FINGERDOWN) {
    finger_ = Finger::undecided;
    landing_ = at;
    finger_y_ = at.y;
    hover_left_ = 0;
    press(at, false);  // Some widgets must be hovered for a frame before a press.
  }
  if (finger_ == Finger::undecided && std::hypot(at.x - landing_.x, at.y - landing_.y) > slop) {
    finger_ = std::abs(at.x - landing_.x) > std::abs(at.y - landing_.y) ? Finger::dragging
                                                                        : Finger::scrolling;
    if (finger_ == Finger::dragging) press(landing_, true);
  }
  if (finger_ == Finger::dragging) move(at);
  if (finger_ == Finger::scrolling) last().scrolled += at.y - std::exchange(finger_y_, at.y);
  if (type != SDL_FINGERUP) return;

  const Finger was = std::exchange(finger_, Finger::none);
  if (was == Finger::undecided) press(landing_, true);
  press(was == Finger::dragging ? at : landing_, false);
  if (was == Finger::undecided) {
    hover_left_ = 4;
  } else {
    press(nowhere, false);
  }
}

bool Pointer::advance(double seconds) {
  const bool hovering = hover_left_ > 0;
  hover_left_ -= seconds;
  if (hovering && hover_left_ <= 0) press(nowhere, false);
  return !waiting_.empty();
}

Pointer::State Pointer::next() {
  if (!waiting_.empty()) {
    const State& first = waiting_.front();
    now_ = {first.at, first.down, now_.wheel, now_.scrolled + first.scrolled};
    waiting_.pop_front();
  }
  return std::exchange(now_, {now_.at, now_.down});
}

}  // namespace drought
