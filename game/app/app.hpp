#pragma once

#include <functional>

#include "game/app/quit_flow.hpp"
#include "game/app/display.hpp"
#include "game/app/touch_router.hpp"
#include "game/app/input_router.hpp"
#include "game/overlay/overlay.hpp"
#include "game/screens/parts/inbox.hpp"

namespace drought {

/// Joins the session to the window: events in, frames and sound out.
class App {
 public:
  /// Seconds since any fixed moment.
  using Clock = std::function<double()>;

  static double steady_seconds();

  App(const Window& window, Session& session, Profile& profile, Clock clock = steady_seconds);

  /// Waits until a frame is due, makes it and presents it.
  void turn(const Display& display);
  /// Takes the events that are waiting, lets the time pass, and draws. It never waits: presenting
  /// the picture, if this returns true, is for the caller.
  bool frame();
  /// How long the next frame can wait, if no event comes.
  int milliseconds_to_spare();

  // The parts of a frame.
  void handle(const SDL_Event& event);
  void update(double seconds);
  /// Draws if anything has changed, and returns whether it did.
  bool draw();

  /// The last frame in words, for a screen reader.
  const std::string& description() const { return description_; }
  bool quitting() const { return departure_.done(); }

 private:
  void pause_if_away(const SDL_Event& event);
  void handle_strokes(const SDL_Event& event);
  void announce_pads(const SDL_Event& event);
  void handle_mouse(const SDL_Event& event);
  void handle_finger(const SDL_Event& event);
  Layout lay_out();
  void draw_menu_and_hints(const Layout& layout);
  void ask_for_overlay(const std::string& title, const std::string& text,
                       const Overlay::Accept& accept);
  void draw_overlay(const Layout& layout);

  const Window& window_;
  Session& session_;
  Profile& profile_;
  Canvas canvas_;
  Devices devices_;
  Feedback feedback_;
  Overlay overlay_;
  Menus menus_;
  InputRouter input_;
  Fingers fingers_{window_, menus_, input_, overlay_};
  Departure departure_{window_, menus_};
  Inbox inbox_{session_, profile_};
  Clock clock_;
  double last_frame_;
  SyncCheck sync_;
  std::vector<MenuRow> menu_rows_;
  std::string description_;
  /// ImGui takes a few frames to settle after a change.
  int frames_owed_ = 3;
  double since_drawn_ = 0;
};

}  // namespace drought
