#include <set>

#include "game/replay/challenge.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Returns the menu's choices after a start with these flags, as in "classic sprint 18 uniform".
std::string plan_after(const Path& folder, const Query& flags) {
  const Player player(folder, start_with(flags));
  const MenuChoices& plan = player.choices();
  return joined(std::vector{std::string(plan.rules->name), std::string(plan.mode->name),
                            std::to_string(plan.level), plan.randomizer.name()},
                " ");
}

}  // namespace

TEST_CASE("the next run begins with the last choices, flags beat them, and play ignores them") {
  const Scratch folder;
  const Randomizer mine =
      load_randomizer(folder.write("randomizers/mine.toml", "kind = 'bag'\ncopies = 3"));
  {
    Player player(folder.path());
    player.settle();
    player.menu().change([](MenuChoices& choices) {
      choices.rules = &rule_sets()[1];
      choices.mode = &modes[1];
      choices.level = 25;
    });
    player.screens.choose(mine);
    player.close();
  }
  CHECK(plan_after(folder.path(), {}) == "classic sprint 25 mine");
  CHECK(plan_after(folder.path(), {{"rules", "modern"}}) == "modern sprint 1 mine");
  CHECK(plan_after(folder.path(), {{"r", "tgm1"}, {"level", "3"}, {"mode", "zen"}}) ==
        "classic zen 3 tgm1");
  CHECK(plan_after(folder.path(), {{"play", ""}}) == "modern marathon 1 bag7");
  CHECK(plan_after(folder.path(), {{"bot", ""}}) == "modern marathon 1 bag7");
  CHECK(plan_after(folder.path(), {}) == "classic sprint 25 mine");
  std::filesystem::remove(folder / "randomizers/mine.toml");
  CHECK(plan_after(folder.path(), {}) == "classic sprint 25 nes");
}

TEST_CASE("a switch in a game leaves the menu alone, and a restart begins as that game began") {
  const Scratch folder;
  Player player(folder.path());
  player.start(GENERATE(Players::person, Players::bot));
  for (const char* name : {"uniform", "nes"}) {
    player.screens.choose_favourite();
    player.settle();
    CHECK(player.game().queue().upcoming().name() == name);
  }
  player.ticks(10);
  player.playing().restart();
  CHECK(player.game().setup().randomizer.name() == "bag7");
  CHECK(player.choices().randomizer.name() == "bag7");
  CHECK(player.profile.choices() == Choices());
}

TEST_CASE("a randomizer that is chosen at the results deals the next game, wherever that starts") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  player.press(Action::hard_drop);
  player.playing().end();
  player.screens.choose(find_randomizer("nes"));
  CHECK(player.told() == "Next game: NES");
  player.activate("again");
  CHECK(player.game().setup().randomizer.name() == "nes");
  CHECK(player.profile.choices().randomizer == "nes");
}

TEST_CASE("a restart in the countdown deals new pieces") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  player.activate("play");
  std::set<Seed> seeds;
  for (int i = 0; i < 5; ++i, player.playing().restart()) {
    REQUIRE(player.phase() == Phase::countdown);
    seeds.insert(player.game().setup().seed);
  }
  CHECK(seeds.size() > 1);
}

TEST_CASE("a challenge, a replay that is taken over and a resumed game all leave the menu alone") {
  const Scratch folder;
  Player player(folder.path(), for_real("tgm1"));
  const Replay classic =
      verified_playback(source_file("tests/fixtures/format-1/classic.replay")).replay();
  Playback theirs(classic);
  open_text(player.screens, challenge_code(theirs.game()).value());
  player.settle();
  player.screens.choose_favourite();
  player.activate("play");
  player.screens.home();

  player.watch(classic);
  player.replay().seek_piece(3);
  player.settle();
  open_take_over(player.screens, player.replay());
  player.activate("play");
  player.ticks(1);
  player.screens.home();
  player.resume(player.files(Store::Folder::unfinished).at(0));
  REQUIRE(player.game().rule_set().name == "classic");

  CHECK((player.choices().rules->name == "modern" && player.choices().mode == zen_mode));
  CHECK(player.choices().randomizer.name() == "tgm1");
  CHECK(player.profile.choices() == Choices());
}

TEST_CASE("a randomizer that is chosen is dealt, though a recording had been given") {
  const Scratch folder;
  Player player(folder.path());
  player.choices().sequence = pieces_of("IIIIIIII");
  if (GENERATE(true, false)) {
    player.screens.play_now(find_randomizer("uniform"));
  } else {
    player.screens.choose_favourite();
    player.activate("play");
  }
  CHECK(player.game().queue().upcoming().name() == "uniform");
}

TEST_CASE("one press goes back to the randomizer before") {
  const Scratch folder;
  Player player(folder.path(), for_real("uniform"));
  player.start();
  player.screens.choose_favourite(0, -1);
  player.settle();
  CHECK(player.game().queue().upcoming().name() == "bag7");
}

TEST_CASE("two games at once keep each other's choices") {
  const Scratch folder;
  Profile first(folder.path());
  Profile second(folder.path());
  first.remember([](Choices& choices) { choices.mode = "zen"; });
  second.remember([](Choices& choices) { choices.tour_offered = true; });
  CHECK((first.saver().flush() && second.saver().flush()));
  CHECK(Profile(folder.path()).choices() == Choices{.mode = "zen", .tour_offered = true});
}

TEST_CASE("a code combines with play and previews, and with no flag that it would overrule") {
  Game theirs(zen("nes", 77));
  drop_pieces(theirs, 9);
  const std::string code = challenge_code(theirs).value();
  const Scratch folder;
  const Player player(folder.path(), start_with({{"code", code}, {"play", ""}, {"previews", "5"}}));
  CHECK(player.phase() == Phase::playing);
  CHECK(player.game().queue().dealt().slice() == theirs.queue().dealt().slice(0, 5));
  CHECK_THROWS_WITH(start_with({{"code", code}, {"seed", "1"}}), "give --code or --seed, not both");
  CHECK_THROWS_WITH(start_with({{"code", code.substr(0, 20)}}), Contains("cut short"));
  CHECK_THROWS_WITH(start_with({{"tour", ""}, {"blind", ""}}), Contains("not both"));
}

TEST_CASE("a game with no piece placed is not kept to be resumed") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  player.press(Action::hold);
  player.ticks(200);
  CHECK(player.close());
  CHECK(player.files(Store::Folder::unfinished).empty());
}

TEST_CASE("choices of format 1, and settings with guards, still open whole") {
  const Path fixtures = source_file("tests/fixtures");
  Choices choices = read_choices(Field::read(fixtures / "choices-1/choices.toml"));
  for (Guess& guess : choices.guesses) guess.time = 0;
  CHECK(choices == Choices{.rules = "classic",
                           .mode = "sprint",
                           .level = 18,
                           .randomizer = "mine.toml",
                           .overlay_shown = false,
                           .overlay_page = "compare",
                           .tour_offered = true,
                           .blind_set = {"nes", "optimal"},
                           .guesses = {{2, true}, {3, false}}});
  Settings expected{.handling = {.das_cut = 2},
                    .drop_guard = 9,
                    .restart_guard = false,
                    .hide_paused = false,
                    .countdown = false};
  expected.keys.of(Shortcut::undo) = {25};
  CHECK(read_settings(read(fixtures / "format-1/settings-with-guards.toml"), "s").settings ==
        expected);
}

TEST_CASE("a design that is played is remembered once it has been saved, and not before") {
  const Scratch folder;
  Player player(folder.path());
  player.screens.choose(find_randomizer("nes"));
  const Randomizer design = define("name = 'mine'\nkind = 'bag'\ncopies = 3");
  player.profile.collection().add(design);
  player.screens.choose(design);
  player.settle();
  CHECK(player.profile.choices().randomizer == "nes");
  player.profile.save_design(design);
  player.settle();
  CHECK(player.profile.choices().randomizer == "mine.toml");
}
