#include "game/replay/replay_file.hpp"
#include "tests/game/app/rig.hpp"

using namespace drought;
using namespace drought::test;

namespace {

struct Phone : Rig {
  Phone() : Rig(390, 844) {}

  void touch(Uint32 type, double x, double y, SDL_FingerID finger = 1) {
    SDL_Event event{};
    event.tfinger = {.type = type,
                     .timestamp = milliseconds += 16,
                     .fingerId = finger,
                     .x = static_cast<float>(x / 390),
                     .y = static_cast<float>(y / 844)};
    app.handle(event);
    frame();
    app.draw();
  }
  void tap(double x, double y) {
    touch(SDL_FINGERDOWN, x, y);
    touch(SDL_FINGERUP, x, y);
    for (int i = 0; i < 24; ++i)
      touch(SDL_FINGERMOTION, x, y);  // frames, for what slides or settles
  }
  void press(const std::variant<Control, MenuKey>& wanted) {
    const std::vector<PlacedButton> buttons = touch_buttons(screens, layout());
    const auto is_wanted = [&](const PlacedButton& one) { return one.button.press == wanted; };
    const Rect area = buttons.at(std::ranges::find_if(buttons, is_wanted) - buttons.begin()).area;
    tap(area.centre_x(), area.centre_y());
  }
  /// By so many cells, in so many frames.
  void drag(double columns, double rows, int steps, double x = 150, double y = 300) {
    const double cell = WellGrid(layout().sides[0].well).cell;
    touch(SDL_FINGERDOWN, x, y);
    for (int i = 1; i <= steps; ++i)
      touch(i < steps ? SDL_FINGERMOTION : SDL_FINGERUP, x + columns * cell * i / steps,
            y + rows * cell * i / steps);
  }

  Uint32 milliseconds = 0;
};

}  // namespace

TEST_CASE("fingers move, turn and drop under either rule set, and the game replays") {
  for (const RuleSet& rules : rule_sets()) {
    CAPTURE(rules.name);
    Phone phone;
    phone.choices().rules = &rules;
    phone.choices().sequence = std::vector<Symbol>(9, index_of(Piece::T));
    phone.start();
    phone.frame();
    const int start = phone.column();
    phone.drag(-3, 0, 2);
    phone.frames(8);
    CHECK(phone.column() == start - 3);
    const Cells flat = outline(phone.field().active->cells);
    phone.tap(150, 300);
    CHECK(outline(phone.field().active->cells) != flat);
    phone.press(Action::rotate_left);
    CHECK(outline(phone.field().active->cells) == flat);
    phone.drag(0.5, 4, 4);
    phone.frames(90);
    CHECK(phone.field().locked == 1);
    CHECK(corner(phone.field().active->cells).y > 15);  // the drop did not carry over
    CHECK_NOTHROW(verified_playback(replay_text(phone.game().recording()), "touched"));
  }
}

TEST_CASE("a flick that began under the last piece does not drop the next") {
  Phone phone;
  phone.start();
  phone.touch(SDL_FINGERDOWN, 150, 200);
  phone.keys({SDL_SCANCODE_SPACE});
  phone.touch(SDL_FINGERUP, 150, 400);
  CHECK(phone.field().locked == 1);
}

TEST_CASE("buttons hold, switch, pause and open the overlay, even while another finger steers") {
  Phone phone;
  phone.start();
  phone.touch(SDL_FINGERDOWN, 150, 300, 2);
  phone.press(Action::hold);
  CHECK(phone.field().held);
  phone.press(Shortcut::next_randomizer);
  CHECK(phone.screens.stage().chosen(0)->name() == "uniform");
  phone.press(Shortcut::pause);
  CHECK(phone.phase() == Phase::paused);
  phone.press(Shortcut::overlay);
  CHECK(phone.app.description().starts_with("Overlay"));
  phone.tap(345, 30);
  CHECK(phone.app.description().starts_with("Paused"));
}

TEST_CASE("a finger reads a setting by its name, changes it by its arrows, and scrolls a list") {
  Phone phone;
  phone.choose("settings");
  phone.tap(5, 5);
  const int row = phone.place_of("Ghost").y;
  phone.tap(60, row);
  CHECK(phone.app.description() == "Settings: Ghost, on");
  phone.tap(355, row);
  CHECK(phone.app.description() == "Settings: Ghost, off");

  phone.choose("keys");
  phone.tap(5, 5);
  const int before = phone.place_of("Hold").y;
  phone.drag(0, -5, 30, 150, 500);
  CHECK(phone.place_of("Hold").y < before);
}

TEST_CASE("in the picker on a phone, one tap reads about a randomizer and a second chooses it") {
  Phone phone;
  phone.choose("choose");
  phone.choose("randomizer");
  phone.tap(5, 830);
  const auto [x, y] = phone.place_of("Game Boy");
  phone.tap(x, y);
  phone.place_of("Roll up to three times, with a bug that makes the L rare");
  CHECK(phone.choices().randomizer.name() == "bag7");
  phone.tap(x, y);
  CHECK(phone.choices().randomizer.name() == "gameboy");
}

TEST_CASE("a double tap on Pause only pauses") {
  Phone phone;
  phone.start();
  phone.tap(5, 5);
  const Rect button = touch_buttons(phone.screens, phone.layout()).back().area;
  for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP, SDL_FINGERDOWN, SDL_FINGERUP})
    phone.touch(type, button.centre_x(), button.centre_y());
  phone.frames(20);
  CHECK(phone.says() == "Paused: Resume");
}

TEST_CASE("fingers undo, step through a replay and take it over") {
  Phone phone;
  phone.start();
  for (int piece = 0; piece < 3; ++piece) phone.keys({SDL_SCANCODE_SPACE});
  phone.press(Shortcut::undo);
  CHECK(phone.field().locked == 2);
  phone.playing().end();
  phone.watch(phone.game().recording());
  phone.replay().pause();
  phone.press(MenuKey::right);
  phone.press(Action::hold);
  CHECK(phone.says() == "Take over: Play from here");
}
