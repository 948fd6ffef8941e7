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
    for (int i = 0; i < 15; ++i)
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
  phone.tap(5, 5);
  // Searching for the row lets the main menu gain items without breaking this test.
  int row = 300;
  while (row > 0 && !phone.says().starts_with("DROUGHT: Rules")) phone.tap(60, row -= 10);
  CHECK(phone.app.description() == "DROUGHT: Rules, Modern");
  phone.tap(355, row);
  CHECK(phone.app.description() == "DROUGHT: Rules, Classic");

  phone.choose("settings");
  phone.choose("favourites");
  phone.tap(5, 5);
  phone.tap(60, 400);
  const auto place_in_list = [&] {
    const std::vector<Randomizer> all = phone.profile.collection().working();
    const auto selected = [&](const Randomizer& one) {
      return phone.app.description().starts_with("Favourites: " + one.info().title + ",");
    };
    return std::ranges::find_if(all, selected) - all.begin();
  };
  const auto before = place_in_list();
  phone.drag(0, -5, 30, 150, 500);
  phone.tap(60, 400);
  CHECK(before > 0);
  CHECK(place_in_list() == before + 4);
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
