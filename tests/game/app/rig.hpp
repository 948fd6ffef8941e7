#pragma once

#include "game/app/app.hpp"
#include "tests/support.hpp"

namespace drought::test {

using Phase = Session::Phase;

inline bool use_unseen_window() {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  return true;
}

/// The whole game, a frame at a time.
struct Rig {
  explicit Rig(int width = 1280, int height = 720, const Launch& launch = {zen("bag7", 4), true})
      : window(width, height), session(profile, launch) {
    // Otherwise a switch would come late whenever it found the overlay's thread building these.
    for (const Randomizer& favourite :
         profile.collection().with_keys(profile.settings().favourites))
      favourite.dealer(0);
  }

  void frame(double seconds = 1.0 / 60) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) app.handle(event);
    app.update(seconds);
  }
  void frames(int count) {
    for (int i = 0; i < count; ++i) frame();
  }
  void key(SDL_Scancode code, bool down, bool repeat = false) {
    SDL_Event event{};
    event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                 .repeat = static_cast<Uint8>(repeat),
                 .keysym = {code}};
    app.handle(event);
  }
  void keys(std::initializer_list<SDL_Scancode> codes) {
    for (const SDL_Scancode code : codes) {
      key(code, true);
      key(code, false);
      frames(code == SDL_SCANCODE_SPACE ? 4 : 1);  // any quicker would be a bounce
    }
  }
  void sit_out_countdown() {
    while (session.phase() == Phase::countdown) frame();
  }
  /// What a screen reader is told.
  std::string says() {
    frame(0);
    app.draw();
    return app.description();
  }
  /// Goes down the open menu to an item.
  void select(const std::string& label) {
    for (int tries = 0; says().find(": " + label) == std::string::npos; ++tries) {
      REQUIRE(tries < 40);
      keys({SDL_SCANCODE_DOWN});
    }
  }
  void choose(const std::string& label) {
    select(label);
    keys({SDL_SCANCODE_RETURN});
    settle();
  }
  void click(int x, int y) {
    SDL_Event motion{};  // a tab of a recent ImGui must be under the mouse before it is pressed
    motion.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y};
    app.handle(motion);
    app.draw();
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      SDL_Event event{};
      event.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y};
      app.handle(event);
      app.draw();
      app.draw();
    }
  }
  void close_window() {
    SDL_Event event{};
    event.type = SDL_QUIT;
    app.handle(event);
    settle();
  }
  void settle() {
    do {
      frame(0);
    } while (profile.saver().busy() || session.errand().busy());
  }
  Colour pixel(int x, int y) const {
    Colour colour;
    const SDL_Rect one{x, y, 1, 1};
    SDL_RenderReadPixels(window.renderer(), &one, SDL_PIXELFORMAT_RGBA32, &colour, 4);
    return colour;
  }
  Layout layout() { return {window.pixels(), 1, session.game().setup(), true}; }
  const Playfield& field() { return session.game().field(); }
  int column() { return corner(field().active->cells).x; }

  bool unseen = use_unseen_window();
  Scratch folder;
  Window window;
  Profile profile{folder.path()};
  Session session;
  double now = 0;
  App app{window, session, profile, [this] { return now; }};
};

}  // namespace drought::test
