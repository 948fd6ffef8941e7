#pragma once

#include <chrono>

#include "game/app/input_router.hpp"
#include "game/overlay/overlay.hpp"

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
  void pause_if_away(const SDL_Event& event);
  void handle_strokes(const SDL_Event& event);
  void announce_pads(const SDL_Event& event);
  void handle_mouse(const SDL_Event& event);
  int milliseconds_to_wait();

  const Window& window_;
  Session& session_;
  Profile& profile_;
  Canvas canvas_;
  Devices devices_;
  Feedback feedback_;
  Overlay overlay_;
  Menus menus_;
  InputRouter input_;
  std::vector<MenuRow> menu_rows_;
  /// ImGui takes a few frames to settle after a change.
  int frames_owed_ = 3;
  double since_drawn_ = 0;
};

}  // namespace drought
