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
  /// Selects the item under the mouse, so that its help shows.
  void hover(SDL_FPoint at, const std::vector<MenuRow>& rows);
  /// Call this for every click or tap. Returns true for the second half of a double one whose first
  /// half has changed the screen. It was meant for the old screen, and must be ignored.
  bool is_second_click(SDL_FPoint at);
  /// Takes typed and pasted text.
  void handle_text(const SDL_Event& event);
  /// Call this every frame. It keeps the system's text input on only while a screen wants it.
  void advance(double seconds);

 private:
  // Each of these three returns true if it has taken the stroke.
  bool to_overlay_page(const Stroke& stroke);
  bool to_menu(MenuKey key, bool could_be_play);
  bool to_shortcut(const Stroke& stroke);
  void toggle_overlay();
  void click_part(const MenuRow& row, SDL_FPoint at);
  void paste(const std::string& text);

  const Window& window_;
  Screens& screens_;
  Overlay& overlay_;
  Drawer& drawer_;
  bool typing_ = false;
  struct Click {
    SDL_FPoint at;
    double seconds_ago;
    /// This is Screens::changes() as it was before the click.
    std::uint64_t changes;
  };
  Click last_click_{{}, 1, 0};
};

}  // namespace drought
