#pragma once

#include "game/app/feedback.hpp"
#include "game/app/menus.hpp"

namespace drought {

/// Decides whom each key, button or click is meant for.
class InputRouter {
 public:
  InputRouter(const Window& window, Menus& menus, Feedback& feedback)
      : window_(window), session_(menus.session), menus_(menus), feedback_(feedback) {}

  void route(const Stroke& stroke);
  /// `rows` are those of the menu, as it was last drawn.
  void click(SDL_FPoint at, const std::vector<MenuRow>& rows);

  /// Presses meant for a game that has just ended must not pick from its menu.
  void game_ended() { menu_deaf_for_ = 0.4; }
  void advance(double seconds) { menu_deaf_for_ -= seconds; }

  /// Whether the last press was on a gamepad.
  bool on_pad() const { return on_pad_; }
  bool overlay_shown() const { return overlay_shown_; }

 private:
  // Each returns whether it has taken the key.
  bool to_menu(MenuKey key);
  bool to_replay(MenuKey key);
  bool to_bot(MenuKey key);
  bool to_control(const Stroke& stroke);

  void act(Input input);
  void run(Shortcut shortcut);
  void toggle_pause();
  void restart();

  const Window& window_;
  Session& session_;
  Menus& menus_;
  Feedback& feedback_;
  bool on_pad_ = false;
  bool overlay_shown_ = true;
  double menu_deaf_for_ = 0;
};

}  // namespace drought
