#pragma once

#include <SDL.h>

#include <deque>

namespace drought {

/// The mouse, or a finger, as the one pointer that ImGui knows. A tap is a click, and then hovers
/// for a while to show a tooltip. A sideways drag holds the button down, and any other scrolls.
class Pointer {
 public:
  struct State {
    /// This is in pixels.
    SDL_FPoint at = nowhere;
    bool down = false;
    /// `wheel` is in clicks of the mouse's wheel, and `scrolled` in pixels of a finger's travel.
    float wheel = 0;
    float scrolled = 0;
  };

  /// `density` is the number of pixels to a unit of the mouse's position.
  void handle(const SDL_Event& event, float density);
  /// A finger that stays within `slop` pixels is a tap.
  void touch(Uint32 type, SDL_FPoint at, float slop);
  /// Returns true if the pointer has something for the next frame.
  bool advance(double seconds);

  /// Returns the state for one frame. Each press and release gets its own, however quick they were.
  State next();
  bool scrolling() const { return finger_ == Finger::scrolling; }

 private:
  static constexpr SDL_FPoint nowhere{-1e6F, -1e6F};
  enum class Finger { none, undecided, dragging, scrolling };

  void move(SDL_FPoint at);
  void press(SDL_FPoint at, bool down);
  State& last() { return waiting_.empty() ? now_ : waiting_.back(); }

  State now_;
  std::deque<State> waiting_;
  Finger finger_ = Finger::none;
  SDL_FPoint landing_{};
  float finger_y_ = 0;
  double hover_left_ = 0;
};

}  // namespace drought
