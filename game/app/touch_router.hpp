#pragma once

#include <map>
#include <vector>

#include "game/app/input_router.hpp"
#include "game/input/gesture.hpp"

namespace drought {

struct PlacedButton {
  TouchButton button;
  Rect area;
};

/// Returns the buttons that a finger needs right now, and where they stand.
std::vector<PlacedButton> touch_buttons(Screens& screens, const Layout& layout);

/// Gives each finger to what it landed on: the overlay, a button, the menu, or else the piece.
class TouchRouter {
 public:
  TouchRouter(const Window& window, Screens& screens, InputRouter& input, Overlay& overlay,
              Drawer& drawer)
      : window_(window), screens_(screens), input_(input), overlay_(overlay), drawer_(drawer) {}

  /// `rows` are those of the menu as it was last drawn.
  void handle(const SDL_TouchFingerEvent& event, const Layout& layout,
              const std::vector<MenuRow>& rows);
  /// Returns true if a finger is holding down the button in this place.
  bool on(const Rect& button) const;

 private:
  enum class Owner { overlay, button, menu, piece, nobody };

  struct Finger {
    Owner owner;
    /// This is where the finger landed, in layout units.
    SDL_FPoint landing;
    GestureReader gesture;
    /// This item was at the top of the menu when the finger landed.
    int first_row = 0;
  };

  Owner land(SDL_FPoint pixel, SDL_FPoint at, const Layout& layout);
  void press(const TouchButton& button);
  void on_menu(const Finger& finger, SDL_FPoint at, bool lifted, const std::vector<MenuRow>& rows);

  const Window& window_;
  Screens& screens_;
  InputRouter& input_;
  Overlay& overlay_;
  Drawer& drawer_;
  std::map<SDL_FingerID, Finger> down_;
};

}  // namespace drought
