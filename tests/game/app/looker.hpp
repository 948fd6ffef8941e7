#pragma once

#include <fmt/format.h>

#include <set>

#include "tests/game/app/rig.hpp"
#include "tests/languages.hpp"

namespace drought::test {

/// The whole game, with checks on the text that it draws.
struct Looker : Speaking, Rig {
  Looker(int width, int height, Device used, const Language& spoken = english())
      : Speaking(spoken),
        Rig(width, height, for_real(), {.given_language = &spoken}),
        device(used) {
    app.canvas().drawn = &texts;
    app.overlay().shown = &overlay_texts;
    for (const Language& one : languages()) {
      for (const std::string& word : english_words_in(one.name())) kept_as_they_are.insert(word);
    }
    choices().mode = modes.data();
    profile.change([](Settings& settings) { settings.countdown = false; });
  }

  void save_picture(const std::string& name) const {
    const char* pictures = SDL_getenv("DROUGHT_PICTURES");
    if (pictures == nullptr) return;
    const auto [width, height] = window.pixels();
    const Owned<SDL_Surface, SDL_FreeSurface> picture(
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888));
    SDL_RenderReadPixels(window.renderer(), nullptr, SDL_PIXELFORMAT_RGB888, picture->pixels,
                         picture->pitch);
    SDL_SaveBMP(picture.get(),
                fmt::format("{}/{}-{}x{}-{}-{:03}-{}.bmp", pictures, language().code(), width,
                            height, device == Device::finger ? "touch" : "keys", looks, name)
                    .c_str());
  }

  void draw() {
    screens.device = device;
    overlay_texts.clear();
    app.handle({.type = SDL_USEREVENT});
    frame(0);
    app.draw();
  }

  static bool made_up() { return language().code() == "xx"; }

  /// Fails the test, but only once for each fault, however many screens have it.
  void report(const std::string& fault, const std::string& words) {
    if (faults.insert(fault + words).second) {
      FAIL_CHECK(fmt::format("{} {}x{} {}: {}: {}", language().code(), window.pixels().x,
                             window.pixels().y, screen_name, fault, words));
    }
  }

  /// The made-up language is there to show what is not translated, and is too long to fit.
  void check_words(const std::string& words, bool cut) {
    if (app.canvas().drawable(words) != words || words.find("[text ") != std::string::npos)
      report("A letter has no glyph in", words);
    if (cut && !made_up()) report("It is cut", words);
    if (!made_up()) return;
    for (const std::string& part : split(words, ' ')) {
      if (names_a_file(part)) continue;
      for (const std::string& word : english_words_in(part)) {
        if (!kept_as_they_are.contains(word))
          report("It is not translated", fmt::format("{} in {}", word, words));
      }
    }
  }

  /// A long path may be broken over two lines.
  static bool names_a_file(const std::string& part) {
    for (const char* sign : {"/", "my-", ".txt", ".ngf", ".toml", ".back"}) {
      if (part.find(sign) != std::string::npos) return true;
    }
    return std::string_view("backup").ends_with(part) || std::string_view("toml:").ends_with(part);
  }

  void check_text() {
    for (const DrawnText& text : texts) {
      check_words(text.words, text.cut);
      for (const DrawnText& other : std::span(texts).first(&text - texts.data())) {
        if (!made_up() && text.area.overlaps(other.area))
          report("It lies over other text", text.words + " / " + other.words);
      }
    }
    for (const overlay::ShownText& text : overlay_texts) check_words(text.words, text.cut);
    if (made_up()) check_words(app.description(), false);
  }

  /// Checks the screen, with the help of each of its items in turn.
  void look(const std::string& name) {
    INFO(name);
    screen_name = name;
    settle();
    draw();
    ++looks;
    save_picture(name);
    check_text();
    if (!screens.menu_open()) return;
    const MenuCursor cursor = screens.top().cursor;
    const MenuPage page = screens.page();
    for (int item = 0; item < std::ssize(page.items); ++item) {
      screens.select(item);
      draw();
      check_text();
    }
    screens.top().cursor = cursor;
  }

  /// Checks that the menu needs no scrolling, though a longer language may.
  void look_at_all(const std::string& name) {
    look(name);
    draw();
    for (const MenuItem& item : screens.page().items) {
      if (&language() == &english() &&
          std::ranges::count(texts, item.label, &DrawnText::words) == 0)
        report("The menu must scroll to show", item.label);
    }
  }

  void visit(const std::string& id) {
    activate(id);
    look(id);
  }

  /// Has the bot's game played as a person's, so that there are lines, a record and a verdict.
  void play_well(int pieces) {
    bot::Pilot pilot;
    while (game().field().locked < pieces && !game().over()) {
      pilot.play(game(), false);
      for (Seat& seat : match().seats()) seat.tick(false);
    }
    ticks(1);
    ticks(90);  // The flashes of all those clears must fade.
  }

  /// Looks at the overlay, once its long-run figures have come.
  void look_at_overlay(const std::string& name) {
    do {
      draw();
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    } while (app.overlay().busy());
    look(name);
    CHECK(!overlay_texts.empty());
  }

  void click_in_overlay(const std::string& words) {
    const auto found = std::ranges::find(overlay_texts, words, &overlay::ShownText::words);
    REQUIRE(found != overlay_texts.end());
    const SDL_Rect area = found->area;
    click(area.x + area.w / 2, area.y + area.h / 2);
  }

  /// These are names, and what is printed on keys and on gamepads.
  std::set<std::string> kept_as_they_are{"DROUGHT", "DAS",       "ARR", "NES", "Enter", "Esc",
                                         "Tab",     "Backspace", "LB",  "RB",  "Start", "Back"};
  Device device;
  std::vector<DrawnText> texts;
  std::vector<overlay::ShownText> overlay_texts;
  std::set<std::string> faults;
  std::string screen_name;
  int looks = 0;
};

}  // namespace drought::test
