#pragma once

#include "game/app/drawer.hpp"
#include "game/app/feedback.hpp"
#include "game/app/menus.hpp"

namespace drought {

/// Decides whom each key, button or click is meant for.
class InputRouter {
 public:
  InputRouter(const Window& window, Menus& menus, Feedback& feedback)
      : window_(window),
        session_(menus.session),
        menus_(menus),
        feedback_(feedback),
        device_(menus.profile.host().touch_screen ? Device::finger : Device::keyboard) {}

  void route(const Stroke& stroke);
  /// `rows` are those of the menu, as it was last drawn.
  void click(SDL_FPoint at, const std::vector<MenuRow>& rows, bool by_finger);

  /// Presses meant for a game that has just ended must not pick from its menu.
  void game_ended() { menu_deaf_for_ = 0.4; }
  void advance(double seconds) { menu_deaf_for_ -= seconds; }

  /// The one that was last used to play.
  Device device() const { return device_; }
  void note(Device device) { device_ = device; }
  Drawer& drawer() { return drawer_; }

 private:
  // Each returns whether it has taken the key.
  bool to_overlay_page(const Stroke& stroke, MenuKey key);
  bool to_menu(MenuKey key);
  bool to_replay(MenuKey key);
  bool to_bot(MenuKey key);
  bool to_control(const Stroke& stroke);

  void act(Input input);
  void run(Shortcut shortcut);
  void toggle_overlay();
  void toggle_pause();
  void restart();

  const Window& window_;
  Session& session_;
  Menus& menus_;
  Feedback& feedback_;
  Device device_;
  Drawer drawer_;
  double menu_deaf_for_ = 0;
};

}  // namespace drought
