#include <fstream>
#include <latch>
#include <set>

#include "tests/game/app/rig.hpp"

using namespace drought;
using namespace drought::test;

namespace {

struct Pad {
  explicit Pad(Rig& own_rig) : rig(own_rig) { rig.frame(); }
  void set(int button, bool down) const {
    SDL_JoystickSetVirtualButton(joystick, button, static_cast<Uint8>(down));
    rig.frame();
  }
  void taps(std::initializer_list<int> buttons) const {
    for (const int button : buttons) {
      set(button, true);
      set(button, false);
    }
  }
  void unplug() const {
    SDL_JoystickClose(joystick);
    SDL_JoystickDetachVirtual(index);
    rig.frame();
  }

  Rig& rig;
  int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick* joystick = SDL_JoystickOpen(index);
};

}  // namespace

TEST_CASE("the menu starts a game after a countdown, with no audio device") {
  Rig rig;
  rig.choose("choose");
  rig.select("rules");
  rig.keys({SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  CHECK(rig.phase() == Phase::countdown);
  rig.frames(100);
  CHECK(rig.phase() == Phase::playing);
  CHECK(rig.game().setup().rules->name == "classic");
  CHECK(rig.game().setup().randomizer.name() == "nes");
}

TEST_CASE("a frame takes the waiting keys and the time that its clock says has passed, no more") {
  Rig rig;
  rig.profile.change([](Settings& settings) { settings.countdown = false; });
  const auto frame_after = [&](double seconds, SDL_Scancode code = SDL_SCANCODE_UNKNOWN) {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
      SDL_Event event{};
      event.key = {.type = type, .keysym = {code}};
      if (code != SDL_SCANCODE_UNKNOWN) SDL_PushEvent(&event);
    }
    rig.now += seconds;
    return rig.app.frame();
  };
  rig.start();
  CHECK(frame_after(0.101, SDL_SCANCODE_SPACE));
  CHECK(rig.field().locked == 1);
  CHECK(rig.game().ticks() == 6);
  frame_after(0);
  CHECK(rig.game().ticks() == 6);

  frame_after(0, SDL_SCANCODE_P);
  frame_after(1);
  frame_after(60, SDL_SCANCODE_P);  // the pause is no part of the game
  CHECK(rig.phase() == Phase::playing);
  CHECK(rig.game().ticks() == 6);
  frame_after(0.05);
  CHECK(rig.game().ticks() == 9);
  CHECK(rig.app.milliseconds_to_spare() <= 17);
}

TEST_CASE("the last screen says why the game ended, and leads with what its mode is about") {
  Rig rig;
  rig.choices().mode = &modes[1];
  rig.start();
  while (rig.phase() != Phase::over) rig.keys({SDL_SCANCODE_SPACE});
  CHECK_THAT(rig.screens.page().subtitle, Contains("no room") || Contains("above the top"));

  rig.start(Players::bot);
  while (rig.phase() != Phase::over) rig.frame(0.25);
  const MenuPage page = rig.screens.page();
  CHECK(page.title == "Finished");
  CHECK(page.subtitle == "40 lines cleared");
  CHECK(page.headline == clock_text(rig.game().seconds()));
}

TEST_CASE("the records page leaves out a mode that only a later version has") {
  Rig rig;
  const std::string known = read(source_file("tests/fixtures/format-1/records.toml"));
  rig.folder.write("records.toml", replaced(known, "sprint", "dig"));
  rig.open_library_at(3);
  const MenuPage page = rig.screens.page();
  CHECK(page.items.at(0).value == "1,234,567");
  CHECK(page.items.at(1).id == "history");
}

TEST_CASE("the designer's buttons play its randomizer and save it where the picker finds it") {
  Rig rig;
  rig.start();
  rig.app.draw();
  rig.click(1080, 50);
  for (int tries = 0; tries < 2000 && rig.game().queue().upcoming().name() == "bag7"; ++tries) {
    rig.frame(0);
    rig.click(770, 264);
  }
  CHECK(rig.game().queue().upcoming().randomizer->bag_size() == 8);
  for (int times = 0; times < 2; ++times) rig.click(860, 264);
  rig.profile.saver().flush();
  CHECK(rig.profile.store().files(Store::Folder::randomizers).size() == 1);
  CHECK(load_randomizer(rig.profile.store().files(Store::Folder::randomizers).at(0)) ==
        rig.game().queue().upcoming().randomizer);
}

TEST_CASE("a script's slider makes a new script, which plays and is saved beside the old one") {
  const Randomizer mercy = example("mercy");
  Rig rig;
  rig.start();
  rig.profile.keep(mercy, "mercy");
  rig.drop({source_file("assets/scripts/mercy.lua")});
  rig.app.draw();
  rig.click(1080, 50);
  const auto dealing = [&] { return *rig.game().queue().upcoming().randomizer; };
  for (int tries = 0; tries < 2000 && dealing() != mercy; ++tries) rig.frame(0);
  rig.frames(2);
  rig.click(800, 150);
  for (int tries = 0; tries < 2000 && dealing() == mercy; ++tries) {
    rig.frame(0);
    rig.click(770, 238);
  }
  CHECK(dealing().info().params.at(0).value == 6);
  rig.click(880, 238);
  rig.profile.saver().flush();
  std::set<double> waits;
  for (const Path& file : rig.profile.store().files(Store::Folder::randomizers))
    waits.insert(load_randomizer(file).info().params.at(0).value);
  CHECK(waits == std::set<double>{6, 12});
}

TEST_CASE("the system's key repeat never reaches the game") {
  Rig rig;
  rig.start();
  rig.frame();
  rig.key(SDL_SCANCODE_SPACE, true);
  for (int i = 0; i < 5; ++i) rig.key(SDL_SCANCODE_SPACE, true, true);
  CHECK(rig.field().locked == 1);
}

TEST_CASE("losing focus pauses and releases the keys") {
  Rig rig;
  rig.start();
  rig.key(SDL_SCANCODE_LEFT, true);
  const int column = rig.column();
  SDL_Event event{};
  event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
  rig.app.handle(event);
  CHECK(rig.phase() == Phase::paused);
  rig.keys({SDL_SCANCODE_ESCAPE});
  rig.watch_countdown();
  rig.frames(40);
  CHECK(rig.phase() == Phase::playing);
  CHECK(rig.column() == column);
}

TEST_CASE("R restarts a game and rewinds a replay, but does nothing in a pause or the menu") {
  Rig rig;
  rig.keys({SDL_SCANCODE_R});
  CHECK(rig.phase() == Phase::menu);
  rig.start();
  rig.keys({SDL_SCANCODE_SPACE, SDL_SCANCODE_P, SDL_SCANCODE_R, SDL_SCANCODE_P});
  CHECK(rig.field().locked == 1);
  rig.keys({SDL_SCANCODE_R});
  CHECK(rig.field().locked == 0);
  CHECK(rig.phase() == Phase::countdown);

  rig.watch(verified_playback(source_file("tests/fixtures/format-1/modern.replay")).replay());
  rig.keys({SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT});
  while (rig.replay().seeking()) rig.frame();
  CHECK(rig.field().locked == 1);
  rig.keys({SDL_SCANCODE_R});
  CHECK(rig.game().ticks() == 0);
}

TEST_CASE("a paused game stops drawing") {
  Rig rig;
  rig.start();
  rig.keys({SDL_SCANCODE_P});
  int drawn = 0;
  for (int i = 0; i < 200; ++i) {
    rig.frame();
    drawn += rig.app.draw() ? 1 : 0;
  }
  CHECK(drawn > 0);
  CHECK(drawn <= 3 * 6);  // three frames for the pause, the folder and each of four forecasts
}

TEST_CASE("the overlay opens the picker, and never takes the game's keys") {
  Rig rig;
  rig.start();
  rig.frame();
  rig.app.draw();
  rig.click(800, 20);
  rig.frames(30);
  rig.click("Uniform");
  rig.watch_countdown();
  rig.keys({SDL_SCANCODE_SPACE});
  CHECK(rig.field().locked == 1);
  CHECK(rig.game().queue().upcoming().name() == "uniform");
  rig.keys({SDL_SCANCODE_F2});
  rig.click(1165, 20);
  rig.profile.saver().flush();
  CHECK(rig.profile.store().files(Store::Folder::telemetry).size() == 1);
  rig.click(1240, 20);
  CHECK(rig.game().telemetry().usages().empty());
}

TEST_CASE("after a resize, the overlay looks as it does in a window that began at that size") {
  const auto tabs_after_starting_at = [](int width, int height) {
    Rig rig(width, height);
    rig.start();
    rig.app.draw();
    SDL_SetWindowSize(SDL_RenderGetWindow(rig.window.renderer()), 1920, 1080);
    rig.frame();
    for (int i = 0; i < 3; ++i) rig.app.draw();
    const SDL_Rect tabs{1080, 0, 400, 80};
    std::vector<std::uint32_t> pixels(tabs.w * tabs.h);
    SDL_RenderReadPixels(rig.window.renderer(), &tabs, SDL_PIXELFORMAT_RGBA32, pixels.data(),
                         4 * tabs.w);
    return pixels;
  };
  const std::vector<std::uint32_t> fresh = tabs_after_starting_at(1920, 1080);
  CHECK(std::ranges::count(fresh, fresh.front()) < std::ssize(fresh));
  CHECK((tabs_after_starting_at(1280, 720) == fresh));
}

TEST_CASE("a key is rebound in the settings, by scancode, and saved at once") {
  Rig rig;
  rig.keys({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_LEFT});
  rig.keys({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN,
            SDL_SCANCODE_RETURN, SDL_SCANCODE_J});
  rig.profile.saver().flush();
  const Settings saved = Profile(rig.folder.path()).settings();
  CHECK(saved.handling.das == 9);
  CHECK(saved.keys.of(Action::left) == std::vector<int>{SDL_SCANCODE_LEFT, SDL_SCANCODE_J});
  rig.start();
  rig.frames(2);
  const int column = rig.column();
  rig.keys({SDL_SCANCODE_J});
  CHECK(rig.column() == column - 1);
}

TEST_CASE("Left and Right take the soft drop to the next slower and faster value, from any") {
  Rig rig;
  rig.choose("settings");
  for (const auto [from, left, right] : {std::array{25, 20, 30},
                                         {20, 15, 30},
                                         {1, 1, 2},
                                         {2, 2, 5},
                                         {40, 30, Handling::instant},
                                         {Handling::instant, 40, Handling::instant}}) {
    for (const int step : {-1, 1}) {
      rig.profile.change(
          [start = from](Settings& settings) { settings.handling.soft_drop = start; });
      rig.item("soft-drop").adjust(step);
      CHECK(rig.profile.settings().handling.soft_drop == (step < 0 ? left : right));
    }
  }
}

TEST_CASE("a gamepad works the menus and the game, and reconnecting doubles nothing") {
  Rig rig;
  for (int round = 0; round < 3; ++round) {
    const Pad pad(rig);
    pad.taps({SDL_CONTROLLER_BUTTON_A});
    rig.watch_countdown();
    rig.frames(4);
    REQUIRE(rig.phase() == Phase::playing);
    pad.taps({SDL_CONTROLLER_BUTTON_DPAD_UP});
    CHECK(rig.field().locked == round + 1);
    const int column = rig.column();
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_LEFTX, 30'000);
    rig.frame();
    CHECK(rig.column() == column + 1);
    pad.unplug();
    CHECK(rig.phase() == Phase::paused);
  }
}

TEST_CASE("a gamepad's buttons are rebound with the gamepad") {
  Rig rig;
  const Pad pad(rig);
  constexpr int up = SDL_CONTROLLER_BUTTON_DPAD_UP;
  constexpr int confirm = SDL_CONTROLLER_BUTTON_A;
  pad.taps({up, up, confirm, up, up, confirm, confirm, SDL_CONTROLLER_BUTTON_X});
  CHECK(rig.profile.settings().buttons.of(Action::left).back() == SDL_CONTROLLER_BUTTON_X);
  CHECK(rig.profile.settings().buttons.of(Action::rotate_180).empty());
  CHECK(rig.profile.notices().shown().back().text ==
        "X was taken from Rotate 180, which now has none");
  pad.unplug();
}

TEST_CASE("a replay is watched with pause, speed and seek") {
  Rig rig;
  rig.watch(verified_playback(source_file("tests/fixtures/format-1/modern.replay")).replay());
  for (const SDL_Scancode code :
       {SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN}) {
    rig.key(code, true);
    rig.key(code, false);
  }
  while (rig.replay().seeking()) rig.frame();
  CHECK(rig.game().ticks() == 300);
  rig.keys({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  rig.frames(9);
  CHECK(rig.game().ticks() == near(320, 1));
  CHECK(rig.app.draw());
  rig.keys({SDL_SCANCODE_ESCAPE});
  CHECK(rig.phase() == Phase::menu);
  CHECK(rig.profile.store().records().lifetimes.empty());
}

TEST_CASE("in the bot's game the arrows set its speed, and no key moves its piece") {
  Rig rig;
  rig.start(Players::bot);
  rig.frame();
  for (const SDL_Scancode code : {SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
                                  SDL_SCANCODE_LEFT, SDL_SCANCODE_SPACE, SDL_SCANCODE_C}) {
    const Outcome before = rig.game().outcome();
    rig.key(code, true);
    rig.key(code, false);
    CHECK(rig.game().outcome() == before);
  }
  CHECK(rig.match().clock().speed() == TickClock::normal + 1);
}

TEST_CASE("Esc pauses even if Pause has no keys, and a game's last presses do not work its menu") {
  Rig rig;
  rig.profile.change([](Settings& settings) { settings.keys.of(Shortcut::pause).clear(); });
  rig.choices().mode = &modes[1];
  rig.start();
  rig.keys({SDL_SCANCODE_ESCAPE});
  CHECK(rig.phase() == Phase::paused);
  rig.keys({SDL_SCANCODE_ESCAPE});
  rig.watch_countdown();
  REQUIRE(rig.phase() == Phase::playing);
  while (rig.phase() != Phase::over) rig.keys({SDL_SCANCODE_SPACE});
  rig.keys({SDL_SCANCODE_RETURN});
  CHECK(rig.phase() == Phase::over);
  rig.frames(30);
  rig.keys({SDL_SCANCODE_RETURN});
  CHECK(rig.phase() == Phase::countdown);
}

TEST_CASE("a cue sounds when a drought reaches 13 and when it breaks") {
  Setup setup = zen("bag7", 1);
  setup.sequence = pieces_of("OOOOOOOOOOOOOOIO");
  Game game(setup);
  std::vector<std::pair<int, Cue>> heard;
  for (int piece = 2; piece <= 16; ++piece) {
    const std::uint64_t before = game.telemetry().running().drought(i_piece);
    drop_pieces(game, 1);
    for (const Cue cue : cues_of({}, game, before)) heard.emplace_back(piece, cue);
  }
  CHECK(heard == std::vector<std::pair<int, Cue>>{{13, Cue::drought}, {15, Cue::relief}});
  for (int cue = 0; cue < cue_count; ++cue) {
    const std::vector<float> samples = synthesise(static_cast<Cue>(cue));
    CHECK(samples.size() < sample_rate);
    CHECK(std::ranges::max(samples) == near(0.5, 0.46));
  }
}

TEST_CASE("colour-blind blocks differ in pattern, not only in colour") {
  std::vector<std::vector<bool>> patterns;
  for (int piece = 0; piece < piece_kinds; ++piece) {
    const art::Pixels pixels = art::block(30, piece, true);
    std::vector<bool> dark(pixels.size());
    for (int at = 0; at < 900; ++at) {
      const bool inner = std::max(std::abs(at % 30 - 15), std::abs(at / 30 - 15)) < 10;
      dark[at] = inner && pixels[at].g < palette::of_piece(piece, true).g * 0.6;
    }
    CHECK(std::ranges::count(dark, true) > 20);
    CHECK(std::ranges::count(patterns, dark) == 0);
    patterns.push_back(dark);
  }
}

TEST_CASE("a replay that takes ages to open shows its progress, and Esc or a click stops it") {
  Rig rig;
  const Path file = rig.folder.write("replays/a.replay", replay_of_ages());
  rig.choose("library");
  rig.choose("replays/a.replay");
  for (const bool click : {false, true}) {
    rig.item("watch").activate();
    while (!rig.screens.task.noticeable() || !rig.screens.page().progress) rig.frame();
    rig.frame();
    CHECK(rig.app.draw());
    CHECK_THAT(rig.screens.page().subtitle, Contains("Checking the replay"));
    click ? rig.click("Cancel") : rig.keys({SDL_SCANCODE_ESCAPE});
    CHECK(!rig.screens.task.busy());
    CHECK(rig.phase() == Phase::menu);
  }
  CHECK(std::filesystem::exists(file));
  rig.item("watch").activate();  // Closing the game does not wait for it either.
}

TEST_CASE("every replay can be reached, however many there are") {
  Rig rig;
  std::filesystem::create_directory(rig.folder / "replays");
  for (int i = 0; i < 750; ++i)
    std::ofstream(rig.folder / "replays" / std::to_string(i).append(".replay"));
  rig.choose("library");
  std::set<std::string> labels;
  for (int turn = 0; turn < 8; ++turn) {
    const MenuPage page = rig.screens.page();
    for (const MenuItem& item : page.items) labels.insert(item.label);
    page.items[0].adjust(-1);
  }
  CHECK(labels.size() == 750 + 2);
  CHECK(rig.item("page").value == "1 to 100 of 750");
}

TEST_CASE("quitting over a save that has failed asks first") {
  Rig rig;
  const Path obstacle = rig.folder.write("unfinished", "in the way");
  rig.start();
  rig.keys({SDL_SCANCODE_SPACE});
  for (int tries = 0; tries < 2; ++tries) {
    rig.close_window();
    CHECK(!rig.app.quitting());
  }

  SECTION("the player can go back and play on") {
    rig.keys({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    rig.watch_countdown();
    rig.keys({SDL_SCANCODE_SPACE});
    CHECK(rig.field().locked == 2);
    CHECK_THAT(rig.profile.notices().shown().at(0).text, Contains("Could not save the game"));
  }
  SECTION("or make room and try again") {
    std::filesystem::remove(obstacle);
    rig.keys({SDL_SCANCODE_RETURN});
    rig.finish_work();
    CHECK(rig.app.quitting());
    CHECK(rig.profile.store().files(Store::Folder::unfinished).size() == 1);
  }
  SECTION("or quit all the same") {
    rig.keys({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    CHECK(rig.app.quitting());
  }
}

TEST_CASE("the window closes within a second, though a save is still under way") {
  Rig rig;
  std::latch disk(1);
  rig.profile.saver().add({"it", [&] {
                             disk.wait();
                             return Saver::Then();
                           }});
  SDL_Event event{};
  event.type = SDL_QUIT;
  rig.app.handle(event);
  rig.frames(55);
  CHECK((SDL_GetWindowFlags(SDL_RenderGetWindow(rig.window.renderer())) & SDL_WINDOW_HIDDEN) != 0);
  CHECK(!rig.app.quitting());
  disk.count_down();
  rig.finish_work();
  CHECK(rig.app.quitting());
}

TEST_CASE("the screen is kept awake only during play") {
  Rig rig;
  rig.frame();
  CHECK(SDL_IsScreenSaverEnabled());
  rig.start();
  rig.frame();
  CHECK(!SDL_IsScreenSaverEnabled());
  rig.keys({SDL_SCANCODE_P});
  CHECK(SDL_IsScreenSaverEnabled());
}

TEST_CASE("a key or a letter that the font lacks is still shown") {
  const Rig rig;
  CHECK(Devices::key_name_for(SDL_SCANCODE_Z, U'ז') == "Z");
  CHECK(Devices::key_name_for(SDL_SCANCODE_Z, U'я') == "я");
  CHECK(Devices::key_name_for(SDL_SCANCODE_Z, 'y') == "Y");
  CHECK(Devices::key_name_for(SDL_SCANCODE_Z, SDLK_UNKNOWN) == "Z");
  Canvas canvas(rig.window.renderer());
  CHECK_THAT(canvas.drawable("é袋ש Ж"), Catch::Matchers::Matches(R"(é\[text [0-9a-f]{4}\] Ж)"));
  CHECK(canvas.drawable("袋") != canvas.drawable("骰"));
}

TEST_CASE(
    "a Nintendo pad works by place and is named by its labels, and an unknown pad is told of") {
  Rig rig;
  CHECK(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE) == SDL_FALSE);
  SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                      .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                      .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                      .vendor_id = 0x057E,
                                      .product_id = 0x2009};
  SDL_Event event{};
  event.cdevice = {.type = SDL_CONTROLLERDEVICEADDED,
                   .which = SDL_JoystickAttachVirtualEx(&description)};
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
  Devices devices;
  devices.translate(event, {});
  event.cbutton = {
      .type = SDL_CONTROLLERBUTTONDOWN, .which = id, .button = SDL_CONTROLLER_BUTTON_B};
  CHECK(devices.translate(event, {}).at(0).control == Control(Action::rotate_right));
  CHECK(devices.button_name(SDL_CONTROLLER_BUTTON_B) == "A");

  SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 4, 0);
  rig.frame();
  CHECK_THAT(rig.profile.notices().shown().back().text, Contains("is not known"));
}

TEST_CASE("a file that is dropped on the window is opened") {
  Rig rig;
  SDL_Event event{};
  event.drop = {
      .type = SDL_DROPFILE,
      .file = SDL_strdup(source_file("tests/fixtures/format-1/modern.replay").string().c_str())};
  rig.app.handle(event);
  rig.finish_work();
  CHECK(rig.phase() == Phase::watching);
}

TEST_CASE("after many pages of replays have been turned, the rows on show are read first") {
  Rig rig;
  const std::string replay = read(source_file("tests/fixtures/format-1/modern.replay"));
  for (int i = 100; i < 401; ++i)
    rig.folder.write("replays/" + std::to_string(i) + ".replay", replay);
  rig.choose("library");
  for (int turn = 0; turn < 3; ++turn) rig.item("page").adjust(1);
  while (rig.item("replays/100.replay").value.empty()) rig.frame();
  rig.item("page").adjust(-1);
  CHECK(rig.item("replays/199.replay").value.empty());
}

TEST_CASE("R under the take-over page leaves the replay where it is") {
  Rig rig;
  rig.watch(verified_playback(source_file("tests/fixtures/format-1/modern.replay")).replay());
  rig.frames(60);
  rig.keys({SDL_SCANCODE_C, SDL_SCANCODE_R});
  CHECK(rig.game().ticks() == near(60, 1));
}

TEST_CASE("the main menu has at most seven entries, and a saved game is one press away") {
  Rig rig;
  rig.choose("play");
  rig.watch_countdown();
  rig.keys({SDL_SCANCODE_SPACE, SDL_SCANCODE_P});
  rig.choose("save");
  while (!rig.offers("resume")) {
    rig.frame();
    rig.settle();
  }
  CHECK(rig.screens.page().items.size() <= 7);
  rig.keys({SDL_SCANCODE_RETURN});
  rig.finish_work();
  CHECK((rig.phase() == Phase::countdown && rig.field().locked == 1));
}

TEST_CASE(
    "a double press of Pause stays paused, and a double click does not work the next screen") {
  Rig rig;
  rig.start();
  for (int press = 0; press < 2; ++press) {
    rig.key(SDL_SCANCODE_ESCAPE, true);
    rig.key(SDL_SCANCODE_ESCAPE, false);
    rig.frames(6);
  }
  CHECK(rig.phase() == Phase::paused);
  const auto [x, y] = rig.place_of("Settings");
  rig.click(x, y);
  const int first = rig.screens.selected();
  rig.frames(6);
  rig.click(x, y);
  CHECK((rig.screens.page().title == "Settings" && rig.screens.selected() == first));
}

TEST_CASE("a mouse reads a setting's help without changing it") {
  Rig rig;
  rig.choose("settings");
  const auto [x, y] = rig.place_of("Previews");
  SDL_Event motion{};
  motion.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1};
  rig.app.handle(motion);
  CHECK_THAT(rig.says(), StartsWith("Settings: Previews"));
  rig.click("Ghost");
  CHECK_THAT(rig.says(), StartsWith("Settings: Ghost"));
  CHECK(rig.profile.settings() == Settings());
}

TEST_CASE("a fourth key for a control says which key it has replaced") {
  Rig rig;
  rig.choose("settings");
  rig.choose("keys");
  rig.choose("hold");
  rig.keys({SDL_SCANCODE_J});
  CHECK(rig.told() == "A control can have only 3, so J has replaced C");
}

TEST_CASE(
    "the overlay stays away from the menus until the designer is asked for, and leaves with it") {
  Rig rig;
  const auto overlay_shows = [&] {
    rig.frames(2);
    rig.says();
    return rig.pixel(1276, 716).b == palette::card.b;
  };
  CHECK(!overlay_shows());
  rig.choose("learn");
  rig.choose("design");
  CHECK(overlay_shows());
  rig.choose("back");
  CHECK(!overlay_shows());
  rig.start();
  CHECK(overlay_shows());
}
