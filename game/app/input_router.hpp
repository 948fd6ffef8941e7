#pragma once

#include <vector>

#include "game/app/drawer.hpp"
#include "game/overlay/overlay.hpp"
#include "game/screens/screens.hpp"

namespace drought {

/// Decides whom each key, button, click or piece of text is meant for. A stroke is offered to a
/// screen that is waiting for one, the overlay's page, the menu, the shortcuts that work everywhere
/// and the top screen, in that order.
class InputRouter {
 public:
  InputRouter(const Window& window, Screens& screens, Overlay& overlay, Drawer& drawer)
      : window_(window), screens_(screens), overlay_(overlay), drawer_(drawer) {}

  void route(Stroke stroke);
  /// `at` is in layout units, and `rows` are those of the menu as it was last drawn.
  void click_menu(SDL_FPoint at, const std::vector<MenuRow>& rows, bool by_finger);
  /// Takes typed and pasted text.
  void handle_text(const SDL_Event& event);
  /// Call this every frame. It keeps the system's text input on only while a screen wants it.
  void advance();

 private:
  // Each of these three returns true if it has taken the stroke.
  bool to_overlay_page(const Stroke& stroke);
  bool to_menu(MenuKey key, bool could_be_play);
  bool to_shortcut(const Stroke& stroke);
  void toggle_overlay();
  void paste(const std::string& text);

  const Window& window_;
  Screens& screens_;
  Overlay& overlay_;
  Drawer& drawer_;
  bool typing_ = false;
};

}  // namespace drought
