#pragma once

#include "game/app/drawer.hpp"
#include "game/screens/parts/feedback.hpp"
#include "game/views/layout.hpp"
#include "game/screens/screens.hpp"
#include "game/overlay/overlay.hpp"

namespace drought {

/// Decides whom each key, button or click is meant for.
class InputRouter {
 public:
  InputRouter(const Window& window, Menus& menus, Feedback& feedback, Overlay& overlay)
      : window_(window),
        session_(menus.session),
        menus_(menus),
        feedback_(feedback),
        overlay_(overlay),
        drawer_(!session_.launch().recall || menus.profile.choices().overlay_shown) {}

  void route(const Stroke& stroke);
  /// `rows` are those of the menu, as it was last drawn.
  void click(SDL_FPoint at, const std::vector<MenuRow>& rows, bool by_finger);

  /// Presses meant for a game that has just ended must not pick from its menu.
  void game_ended() {
    menu_deaf_for_ = 0.4;
    deaf_to_play_for_ = 1.2;
  }
  void advance(double seconds);
  /// Returns whether a replay's bar, or the score of one of two games, is at that place.
  bool click_game(SDL_FPoint at, const Layout& layout);

  Drawer& drawer() { return drawer_; }

 private:
  // Each returns whether it has taken the key.
  bool to_overlay_page(const Stroke& stroke, MenuKey key);
  /// `playful` is whether the same press could have been meant for a piece.
  bool to_menu(MenuKey key, bool playful);
  bool to_replay(MenuKey key);
  bool to_bot(MenuKey key, bool repeat);
  /// To the next of the favourites, or the last.
  void switch_well(bool right, int step = 1);
  bool to_control(const Stroke& stroke);

  void act(Input input);
  void run(Shortcut shortcut);
  void toggle_overlay();
  void toggle_pause();
  void restart();
  void undo();
  bool restart_must_be_held();

  const Window& window_;
  Session& session_;
  Menus& menus_;
  Feedback& feedback_;
  Overlay& overlay_;
  Drawer drawer_;
  double menu_deaf_for_ = 0;
  double deaf_to_play_for_ = 0;
  /// A shortcut that acts, or acts again, if it stays down so much longer.
  std::optional<Shortcut> held_;
  double held_acts_in_ = 0;
  double undo_armed_for_ = 0;
};

}  // namespace drought
