#pragma once

#include <functional>

#include "game/app/display.hpp"
#include "game/app/quit_flow.hpp"
#include "game/app/touch_router.hpp"
#include "game/screens/inbox.hpp"

namespace drought {

/// Joins the screens to the window. Events come in, and frames and sound go out.
class App {
 public:
  /// Returns the seconds since any fixed moment.
  using Clock = std::function<double()>;
  static double steady_seconds();

  /// If `recall` is set, the overlay begins as the player last had it.
  App(const Window& window, Screens& screens, bool recall, Clock clock = steady_seconds);

  /// Waits until a frame is due, makes it and presents it.
  void turn(const Display& display);
  /// Takes the events that are waiting, lets the time pass, and draws. It never waits. If it
  /// returns true, the caller must present the picture.
  bool frame();
  /// Returns how long the next frame can wait, if no event comes.
  int milliseconds_to_spare();

  // These three are the parts of a frame.
  void handle(const SDL_Event& event);
  void update(double seconds);
  /// Draws if anything has changed, and returns true if it did.
  bool draw();

  /// Returns the last frame in words, for a screen reader.
  const std::string& description() const { return description_; }
  Canvas& canvas() { return canvas_; }
  Overlay& overlay() { return overlay_; }
  Inbox& inbox() { return inbox_; }
  bool quitting() const { return quit_flow_.done(); }

 private:
  bool running() const { return screens_.stage().seconds_to_next_tick().has_value(); }
  void pause_if_away(const SDL_Event& event);
  void announce_pads(const SDL_Event& event);
  void handle_mouse(const SDL_Event& event);
  Layout lay_out();
  void draw_menu_and_hints(const Layout& layout, const MatchView& view);
  Rect notices_place(const Layout& layout) const;
  void follow_designer();
  Overlay::Source overlay_source();
  void draw_overlay(const Layout& layout);

  const Window& window_;
  Screens& screens_;
  Profile& profile_ = screens_.profile;
  Canvas canvas_;
  Sound sound_;
  Overlay overlay_;
  Drawer drawer_;
  InputRouter input_{window_, screens_, overlay_, drawer_};
  TouchRouter touch_{window_, screens_, input_, overlay_, drawer_};
  QuitFlow quit_flow_{window_, screens_};
  Inbox inbox_{screens_};
  Clock clock_;
  double last_frame_;
  SyncCheck sync_;
  std::vector<MenuRow> menu_rows_;
  /// This is Screens::changes() as it was when those rows were drawn.
  std::uint64_t rows_drawn_at_ = 0;
  const Screen* designer_opened_by_ = nullptr;
  std::string description_;
  /// ImGui takes a few frames to settle after a change.
  int frames_owed_ = 3;
  double since_drawn_ = 0;
};

}  // namespace drought
