// What the results say, and which games set which records.
#include "game/screens/parts/luck_report.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Has the bot play a person's game, for so many pieces or to its end.
void play_well(Match& match, int pieces, double pace = 2) {
  bot::Pilot pilot({.pace = pace});
  for (Game& game = match.game(); game.field().locked < pieces && !game.over();) {
    pilot.play(game, false);
    for (Seat& seat : match.seats()) seat.tick(false);
  }
}

std::string verdict_on(const char* randomizer, int pieces) {
  Match match(MatchTerms{{zen(randomizer, 5)}});
  play_well(match, pieces);
  return LuckReport(match.game().snapshot()).verdict();
}

}  // namespace

TEST_CASE("there is a verdict on luck only where a drought could have mattered") {
  CHECK(verdict_on("uniform", 11) == "This game was too short for a drought to matter.");
  CHECK_THAT(verdict_on("bag7", 100), Contains("too short to decide a game") && !Contains("ucky"));
  CHECK_THAT(verdict_on("uniform", 100), Contains("of this length"));
  Game idle(zen("uniform", 5));
  drop_pieces(idle, 60);
  CHECK(LuckReport(idle.snapshot()).verdict() ==
        "With no lines cleared, droughts made no difference.");
}

TEST_CASE("a race against the bot is won only by the rules, and the results say why") {
  const Scratch folder;
  Player player(folder.path());
  const auto results_are = [&](const char* title, const char* why) {
    player.playing().end();
    CHECK_THAT(player.screens.page().title, StartsWith(title));
    CHECK_THAT(player.screens.page().subtitle, Contains(why));
  };
  const auto top_out_the_bot = [&] {
    for (Game& bots = player.game(1); !bots.over();) tap(bots, Action::hard_drop);
  };
  player.choices().mode = find_named(modes, "sprint");
  player.choices().bot.pace = 0.25;
  player.start(Players::person_and_bot);
  player.ticks(5);
  top_out_the_bot();
  results_are("Nobody wins", "you have to finish");

  player.start(Players::person_and_bot);
  top_out_the_bot();
  play_well(player.match(), 1000);
  results_are("You win", "You finished, and the bot topped out");

  player.choices().mode = find_named(modes, "marathon");
  player.start(Players::person_and_bot);
  play_well(player.match(), 1000, 4);
  REQUIRE(player.game().field().ending == Ending::goal);
  results_are("You were ahead by", "You finished first, but the higher score wins");
}

TEST_CASE("classic rules keep a record for each starting level, beside those that had none") {
  const Scratch folder;
  folder.write("records.toml",
               "format = 1\n[[best]]\nrules = 'classic'\nmode = 'marathon'\nrandomizer = "
               "'nes'\nscore = 900000\nlines = 1\nticks = 1\ndate = ''");
  Player player(folder.path(), {.randomizer = find_randomizer("nes"), .rules = &rule_sets()[1]});
  for (const int level : {18, 9}) {
    player.choices().level = level;
    player.start();
    play_well(player.match(), 30);
    player.playing().end();
    player.settle();
    CHECK_THAT(player.screens.page().remark, StartsWith("Your first record"));
  }
  player.screens.home();
  player.activate("library");
  player.screens.page().tabs->choose(3);
  CHECK(player.item("0").label == "Classic marathon, any level, NES");
  CHECK(player.item("0").value == "900,000");
  CHECK(player.item("1").label == "Classic marathon, level 9, NES");
  CHECK(player.item("2").label == "Classic marathon, level 18, NES");
}

TEST_CASE("a game in which a script failed sets no record") {
  const Scratch folder;
  Player player(
      folder.path(),
      {.randomizer = script("function step(s) s.n = (s.n or 0) + 1 assert(s.n < 9) return 'T' end"),
       .mode = zen_mode});
  player.start();
  player.press(Action::hard_drop, GENERATE(6, 20));
  player.playing().end();
  CHECK(player.records().bests.empty());
  CHECK_THAT(player.screens.page().remark, Contains("The script failed"));
}

TEST_CASE("a direction that is held through the countdown starts the piece at the wall") {
  const Scratch folder;
  Player player(folder.path());
  const bool held_long = GENERATE(true, false);
  player.activate("play");
  player.ticks(held_long ? 0 : 87);
  player.act({Action::left, true});
  player.sit_out_countdown();
  player.ticks(1);
  CHECK((corner(player.game().field().active->cells).x == 0) == held_long);
  CHECK(player.game().handling() == player.profile.settings().handling);
  player.act({Action::left, false});
  player.press(Action::hard_drop);
  CHECK(player.game().technique().presses() == 2);
  player.to_menu();
  CHECK_NOTHROW(verified_playback(player.files(Store::Folder::replays).at(0)));
}

TEST_CASE("the pause menu asks before an undo that would forfeit a record") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  player.start();
  player.press(Action::hard_drop, 3);
  player.pause();
  player.activate("undo");
  CHECK_THAT(player.screens.page().subtitle, Contains("set no record"));
  CHECK(player.screens.page().items[player.screens.selected()].id == "back");
  CHECK(player.game().setup().counts());
  player.activate("undo");
  CHECK(player.game().field().locked == 2);
}
