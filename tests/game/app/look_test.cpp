// Walks through every screen at each size, by keys and by touch, and checks the text that is drawn.
// If DROUGHT_PICTURES names a folder, a picture of each screen is saved there, to be looked at.
#include <fmt/format.h>

#include <set>

#include "game/forecast/design.hpp"
#include "game/replay/challenge.hpp"
#include "tests/game/app/looker.hpp"
#include "tests/game/recordings/ngf_writer.hpp"
#include "tests/game/review/players.hpp"

using namespace drought;
using namespace drought::test;

namespace {

void look_at_the_menus(Looker& rig) {
  open_tour_offer(rig.screens);
  rig.look_at_all("welcome");
  rig.activate("skip");
  rig.look_at_all("main-menu");
  rig.visit("choose");
  rig.activate("randomizer");
  rig.look_at_all("picker");
  rig.activate("nes");
  rig.visit("race");
  rig.screens.pop();
  rig.visit("code");
  rig.screens.home();
  rig.visit("settings");
  for (const char* id : {"language", "guards", "favourites", "keys", "gamepad"}) {
    rig.visit(id);
    rig.screens.pop();
  }
  rig.screens.home();
  rig.visit("learn");
  rig.visit("side-by-side");
  rig.screens.pop();
  rig.visit("blind-test");
  rig.visit("among");
  rig.screens.pop();
  rig.activate("start");
  rig.press(Action::hard_drop, 8);
  rig.look("blind-round");
  rig.pause();
  rig.visit("guess");
  rig.visit("0");
  rig.visit("stop");
  rig.screens.home();
}

void look_at_the_tour(Looker& rig) {
  open_tour(rig.screens);
  rig.activate("many");
  rig.look_at_all("die");
  rig.activate("next");
  for (const char* id : {"many", "one", "one"}) rig.activate(id);
  rig.look_at_all("bag");
  rig.visit("next");
  rig.visit("next");
  for (int game = 0; game < 2; ++game) {
    rig.activate("next");
    rig.press(Action::hard_drop, 2);
    rig.look("tour-game");
    rig.pause();
    rig.visit("skip");
    rig.visit("next");
  }
  for (int game = 0; game < 2; ++game) {
    rig.activate("next");
    for (rig.activate("faster"); rig.offers("faster");) rig.ticks(1);
    rig.look_at_all("chart");
  }
  rig.visit("next");
  rig.screens.home();
}

void look_at_games(Looker& rig) {
  for (const char* name : {"sprint", "marathon"}) {
    rig.choices().mode = find_named(modes, name);
    rig.start();
    rig.play_well(70);
    if (!Looker::made_up())
      rig.profile.notices().warn(
          "mine.lua:3: attempt to index a nil value (global 'pool'). The 7-bag deals in its "
          "place.");
    rig.look(name);
    const std::string about = rig.game().setup().ranked_by_time() ? clock_text(rig.game().seconds())
                                                                  : grouped(rig.field().score);
    CHECK(std::ranges::max(rig.texts, {}, &DrawnText::size).words == about);
    rig.pause();
    rig.look_at_all("pause");
    rig.activate("end");
    rig.look_at_all("results");
  }
  const Setup challenge = read_challenge(challenge_code(rig.game()).value());
  rig.visit("droughts");
  rig.visit("figures");
  rig.screens.pop();
  rig.screens.pop();
  rig.visit("watch");
  rig.act({Action::hold, true});
  rig.look("take-over");
  rig.screens.home();
  rig.menu().change([](MenuChoices& choices) { choices.rules = &rule_sets()[1]; });
  rig.start();
  rig.play_well(40);
  rig.screens.choose_favourite();
  rig.look("classic");
  rig.undo();
  rig.look("undone");
  rig.start(Players::person_and_bot);
  rig.play_well(10);
  rig.ticks(200);
  rig.screens.choose_favourite();
  rig.look("two-wells");
  rig.playing().end();
  rig.look_at_all("two-results");
  rig.start();
  rig.play_well(5);
  rig.screens.home();
  while (!rig.offers("resume")) rig.frame();
  rig.look_at_all("returning");
  open_challenge(rig.screens, challenge);
  rig.look_at_all("challenge");
  rig.drop({rig.folder.write("game.txt", tetrominoes.spell(deal(find_randomizer("nes"), 3, 300)))});
  rig.look("recording");
  rig.drop({rig.folder.write("well.txt", "TTT.......\nXXXXXXXXX.\n")});
  rig.look_at_all("well");
  rig.screens.home();
}

void look_at_garbage(Looker& rig) {
  rig.menu().change([](MenuChoices& choices) { choices.mode = find_named(modes, "dig-18"); });
  rig.activate("choose");
  rig.look("choose-dig");
  rig.activate("holes");
  rig.look_at_all("holes-picker");
  rig.start();
  rig.play_well(20);
  rig.look("dig");
  rig.pause();
  rig.look("dig-pause");
  rig.unpause();
  rig.play_well(200);
  rig.look_at_all("dig-results");
  rig.play(read_challenge(challenge_code(rig.game()).value()));
  rig.look("dig-challenge");
  rig.start(Players::person_and_bot);
  rig.play_well(10);
  rig.look("dig-race");
  rig.playing().end();
  rig.look_at_all("dig-race-results");

  rig.screens.home();
  rig.menu().change([](MenuChoices& choices) { choices.mode = find_named(modes, "versus-5"); });
  rig.visit("choose");
  rig.start();
  rig.play_well(20);
  while (rig.game().rows_waiting() == 0) rig.ticks(1);
  rig.ticks(90);
  rig.look("versus");
  rig.pause();
  rig.look("versus-pause");
  rig.unpause();
  while (!rig.game().over()) rig.ticks(1);
  rig.ticks(90);
  rig.look_at_all("versus-results");
  const Setup challenge = read_challenge(challenge_code(rig.game()).value());
  rig.visit("watch");
  rig.screens.home();
  open_challenge(rig.screens, challenge);
  rig.look_at_all("versus-challenge");
  rig.visit("play");

  rig.to_menu();
  rig.choices().mode = modes.data();
  for (const char* name : {"hatetris", "bastet"}) {
    rig.choices().randomizer = find_randomizer(name);
    rig.start();
    rig.play_well(16);
    rig.look(name);
  }
  rig.playing().end();
  rig.look_at_all("watched-results");
  rig.screens.home();
  rig.activate("library");
  rig.look("garbage-replays");
  for (int tab = 0; tab < 3; ++tab) rig.screens.press(MenuKey::right);
  rig.look("garbage-records");
}

void look_at_reviews(Looker& rig) {
  rig.ticks(900);  // The notices must go.
  rig.play(marathon("classic", 18, "nes", 4));
  FlawedPlayer(rig.game(), {.carelessness = 0.1, .lines = 30}).play();
  rig.playing().end();
  rig.look_at_all("reviewed-results");
  rig.visit("review");
  rig.screens.home();
  const Film film =
      film_game({.pieces = 40, .misread_one_in = 2, .bot = {.style = bot::Style::survive}});
  rig.drop({rig.folder.write("game.ngf", film.bytes())});
  rig.look("filmed");
  rig.visit("review");
  rig.screens.home();

  review::History history;
  RandomBits bits(1);
  for (int day = 0; day < 60; ++day) {
    const auto luck = static_cast<std::int64_t>(bits.below(160'000)) - 80'000;
    const std::int64_t score = 200'000 + 4000 * day + luck;
    const std::string name = fmt::format("2026-{:02}-{:02}_18-30-05_classic_marathon_{}.replay",
                                         1 + day / 20, 1 + day % 20, score);
    history[name] = {
        {&rule_sets()[1], modes.data(), 18, {score, 120}, 330, score / 30'000}, true, luck};
    rig.folder.write("replays/" + name, "");
  }
  rig.profile.store().add_to_history(history);
  open_history(rig.screens);
  rig.look("history");
  for (const char* id : {"classic-marathon-18", "modern-marathon-1", "modern-sprint-1"}) {
    rig.visit(id);
    rig.screens.pop();
  }
  rig.screens.home();
}

void look_at_the_library(Looker& rig) {
  rig.profile.save_design(define(Design().definition()));
  rig.visit("library");
  for (const char* name : {"replay", "saved-game", "design"}) {
    rig.look("library");
    rig.activate(rig.screens.page().items.front().id);
    rig.look_at_all(name);
    rig.screens.pop();
    rig.screens.press(MenuKey::right);
  }
  rig.look("records");
  rig.visit("lifetime");
  rig.screens.pop();
  rig.screens.press(MenuKey::right);
  rig.look_at_all("backup");
  rig.activate("backup");
  rig.drop({std::filesystem::directory_iterator(rig.folder / "exports")->path()});
  rig.look_at_all("merged");
}

void look_at_the_overlay(Looker& rig) {
  rig.choices().mode = find_named(modes, "dig-18");
  rig.start();
  rig.play_well(8);
  rig.screens.choose_favourite();
  rig.play_well(16);
  const auto show = [&] {
    rig.frames(60);
    rig.draw();
    if (rig.overlay_texts.empty()) rig.keys({SDL_SCANCODE_F1});
    rig.frames(60);
  };
  show();
  for (const std::string page : {"simple", "live", "compare", "design", "holes"}) {
    rig.look_at_overlay("overlay-" + page);
    for (const Message& kind :
         {marked_in("kind of design", "markov"), marked_in("kind of design", "optimal"),
          marked_in("kind of design", "wait"), marked_in("kind of design", "history")}) {
      if (page != "design") break;
      rig.click_in_overlay(tr(kind));
      rig.look_at_overlay(std::string("design-") + kind.english);
    }
    rig.app.overlay().turn_page();
  }
  rig.choices().mode = modes.data();
  rig.choices().randomizer = find_randomizer("bastet");
  rig.start();
  rig.play_well(10);
  show();
  rig.look_at_overlay("overlay-bastet");
}

void look_at_a_failed_save(Looker& rig) {
  std::filesystem::remove(rig.folder / "settings.toml");
  rig.folder.write("settings.toml/in-the-way", "");
  rig.profile.change([](Settings& settings) { settings.volume = 1; });
  rig.close_window();
  rig.look("unsaved");
  CHECK(rig.screens.quit != Screens::Quit::now);
}

void look_at_everything(int width, int height, Device device, const Language& spoken) {
  {
    Looker rig(width, height, device, spoken);
    look_at_the_menus(rig);
    look_at_the_tour(rig);
    look_at_games(rig);
    look_at_the_library(rig);
    rig.screens.home();
    look_at_reviews(rig);
  }
  int first_picture = 0;
  for (const auto walk : {look_at_garbage, look_at_the_overlay, look_at_a_failed_save}) {
    Looker rig(width, height, device, spoken);
    rig.looks = first_picture += 100;
    walk(rig);
  }
}

void look_in_each_language(int width, int height, Device device) {
  for (const Language& spoken : languages().subspan(1))
    look_at_everything(width, height, device, spoken);
}

}  // namespace

TEST_CASE("at every size, no screen has text that is cut or that lies over other text") {
  const auto [width, height] =
      GENERATE(std::pair(1280, 720), std::pair(640, 480), std::pair(390, 664), std::pair(750, 340));
  const Device device = GENERATE(Device::keyboard, Device::finger);
  INFO(width << "x" << height << (device == Device::finger ? " by touch" : " by keys"));
  look_at_everything(width, height, device, english());
}

TEST_CASE("in each language, no screen of a full window has text that is cut or has no glyph") {
  look_in_each_language(1280, 720, Device::keyboard);
}

TEST_CASE("in each language, no screen of a small window has text that is cut or has no glyph") {
  look_in_each_language(640, 480, Device::keyboard);
}

TEST_CASE("in each language, no screen of an upright phone has text that is cut or has no glyph") {
  look_in_each_language(390, 664, Device::finger);
}

TEST_CASE(
    "in each language, no screen of a phone on its side has text that is cut or has no glyph") {
  look_in_each_language(750, 340, Device::finger);
}

TEST_CASE("in a made-up language, no screen has a word or a number that is still English") {
  look_at_everything(1280, 720, Device::keyboard, made_up_language());
  look_at_everything(390, 664, Device::finger, made_up_language());
}

TEST_CASE("with many randomizers of the player's own, each can still be reached in the picker") {
  Looker rig(390, 664, Device::finger);
  for (int copies = 2; copies < 40; ++copies)
    rig.folder.write(fmt::format("randomizers/mine-{}.toml", copies),
                     fmt::format("kind = 'bag'\ncopies = {}", copies));
  rig.activate("choose");
  rig.activate("randomizer");
  rig.look("crowded-picker");
  std::set<std::string> seen;
  for (int turn = 0; turn < 3; ++turn, rig.click("More")) {
    rig.draw();
    for (const DrawnText& text : rig.texts) seen.insert(text.words);
  }
  for (const MenuItem& item : rig.screens.page().items) CHECK(seen.contains(item.label));
}

TEST_CASE("a chart of high scores has room for its labels") {
  Looker rig(390, 664, Device::finger);
  rig.choices().level = 20;
  rig.choices().mode = zen_mode;
  rig.start(Players::two_bots);
  rig.match().clock().set_speed(TickClock::fastest);
  while (rig.field().score < 600'000) rig.ticks(1);
  rig.look("high-scores");
}

TEST_CASE("on a small phone, the tour still draws its bag") {
  Looker rig(375, 553, Device::finger);
  open_tour_games(rig.screens, TourGames::played);
  rig.settle();
  rig.activate("next");
  rig.pause();
  for (const char* id : {"skip", "next", "next"}) rig.activate(id);
  rig.look("small-phone");
  CHECK(std::ranges::count(rig.texts, "IN THE BAG", &DrawnText::words) == 1);
}
