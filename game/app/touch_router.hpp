#pragma once

#include <map>

#include "game/app/input_router.hpp"
#include "game/input/gesture_to_input.hpp"
#include "game/app/touch_buttons.hpp"
#include "game/overlay/overlay.hpp"

namespace drought {

/// A finger belongs to what it landed on: the overlay, a button, the menu, or else the piece.
class Fingers {
 public:
  Fingers(const Window& window, Menus& menus, InputRouter& input, Overlay& overlay)
      : window_(window), menus_(menus), input_(input), overlay_(overlay) {}

  /// `rows` are those of the menu, as it was last drawn.
  void handle(const SDL_TouchFingerEvent& event, const Layout& layout,
              const std::vector<MenuRow>& rows);
  /// Call it every frame, before time passes.
  void advance() { steering_.advance(); }
  bool on(const Rect& button) const;

 private:
  enum class Owner { overlay, button, menu, piece, nobody };
  struct Finger {
    Owner owner;
    /// In layout units.
    SDL_FPoint landing;
    GestureReader gesture;
    /// The menu's first row as it landed.
    int first_row = 0;
  };

  Owner land(SDL_FPoint pixel, SDL_FPoint at, const Layout& layout);
  void on_menu(const Finger& finger, SDL_FPoint at, bool lifted, const std::vector<MenuRow>& rows);

  const Window& window_;
  Menus& menus_;
  InputRouter& input_;
  Overlay& overlay_;
  Steering steering_{menus_.session};
  std::map<SDL_FingerID, Finger> down_;
};

}  // namespace drought
