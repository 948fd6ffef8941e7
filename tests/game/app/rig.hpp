#pragma once

#include "game/app/app.hpp"
#include "tests/game/screens/player.hpp"
#include "tests/game/views/unseen_window.hpp"

namespace drought::test {

/// What must be there before a Rig's screens are.
struct Desk {
  Desk(int width, int height) : window(width, height) {}

  bool unseen = use_unseen_window();
  Scratch folder;
  Window window;
};

/// The whole game, a frame at a time.
struct Rig : Desk, Player {
  explicit Rig(int width = 1280, int height = 720, const MenuChoices& first = seeded(),
               const Host& host = {})
      : Desk(width, height), Player(folder.path(), first, host) {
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
      // Any quicker would be a bounce, or a double press.
      frames(code == SDL_SCANCODE_SPACE ? 4 : 1);
      while (screens.top().cursor.deaf_to_pause_for > 0) frame();
    }
  }
  void watch_countdown() {
    while (phase() == Phase::countdown) frame();
  }
  /// What a screen reader is told.
  std::string says() {
    frame(0);
    app.draw();
    return app.description();
  }
  /// Goes down the open menu to the item with this id.
  void select(const std::string& id) {
    for (int tries = 0;
         screens.page().items[screens.selected()].id != id || screens.top().cursor.deaf_for > 0;
         ++tries) {
      INFO(says() << " has no item " << id);
      REQUIRE(tries < 80);
      keys({SDL_SCANCODE_DOWN});
    }
  }
  void choose(const std::string& id) {
    select(id);
    keys({SDL_SCANCODE_RETURN});
    finish_work();
  }
  /// Opens the Library at a tab, from the main menu.
  void open_library_at(int tab) {
    choose("library");
    for (int i = 0; i < tab; ++i) keys({SDL_SCANCODE_RIGHT});
  }
  /// Returns the middle of some text on the screen, in pixels.
  SDL_Point place_of(const std::string& words) {
    std::vector<DrawnText> texts;
    std::vector<DrawnText>* const watching = std::exchange(app.canvas().drawn, &texts);
    app.handle({.type = SDL_USEREVENT});
    app.draw();
    app.canvas().drawn = watching;
    const auto found = std::ranges::find(texts, words, &DrawnText::words);
    REQUIRE(found != texts.end());
    const Layout at = layout();
    return {at.origin.x + static_cast<int>(found->area.centre_x() * at.scale),
            at.origin.y + static_cast<int>(found->area.centre_y() * at.scale)};
  }
  void click(const std::string& words) {
    const auto [x, y] = place_of(words);
    click(x, y);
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
    finish_work();
  }
  void finish_work() {
    do {
      frame(0);
    } while (profile.saver().busy() || screens.task.busy());
  }
  Colour pixel(int x, int y) const {
    Colour colour;
    const SDL_Rect one{x, y, 1, 1};
    SDL_RenderReadPixels(window.renderer(), &one, SDL_PIXELFORMAT_RGBA32, &colour, 4);
    return colour;
  }
  Layout layout() const {
    return {window.pixels(), 1,
            phase() == Phase::menu ? choices().setup(profile.settings()) : game().setup(),
            phase() != Phase::menu && screens.offers_overlay()};
  }
  const Playfield& field() const { return game().field(); }
  int column() const { return corner(field().active->cells).x; }

  double now = 0;
  App app{window, screens, true, [this] { return now; }};
};

}  // namespace drought::test
