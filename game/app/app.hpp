#pragma once

#include <chrono>

#include "game/app/menus.hpp"
#include "game/overlay/overlay.hpp"
#include "game/screen/effects.hpp"
#include "game/screen/sound.hpp"

namespace drought {

/// Joins the session to the window: events in, frames and sound out.
class App {
 public:
  App(const Window& window, Session& session, Profile& profile);

  /// From now on SIGINT, SIGTERM and SIGHUP end run(), so that the game can be saved.
  static void catch_signals();
  /// Runs until the player quits or a signal comes. It sleeps while nothing moves.
  void run();

  // The parts of one turn of the loop.
  void handle(const SDL_Event& event);
  void update(double seconds);
  /// Draws if anything has changed, and returns whether it did.
  bool draw();

  bool quitting() const { return menus_.quit; }

 private:
  void handle_stroke(const Stroke& stroke);
  void handle_spectator(MenuKey key);
  void handle_control(Control control, bool pressed);
  void handle_mouse(const SDL_Event& event);
  void press_in_menu(MenuKey key);
  void play(Cue cue);
  void present_events(const Events& events);
  int milliseconds_to_wait();

  const Window& window_;
  Session& session_;
  Profile& profile_;
  Canvas canvas_;
  Devices devices_;
  Sound sound_;
  Overlay overlay_;
  Menus menus_;
  Effects effects_;
  std::vector<MenuRow> menu_rows_;
  bool overlay_shown_ = true;
  bool on_pad_ = false;
  /// ImGui takes a few frames to settle after a change.
  int frames_owed_ = 3;
  double since_drawn_ = 0;
  /// Presses meant for a game that has just ended must not pick from its menu.
  double menu_deaf_for_ = 0;
  std::uint64_t i_drought_ = 0;
};

}  // namespace drought
