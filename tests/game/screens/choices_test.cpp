#include "game/launch/flags.hpp"
#include "game/launch/query.hpp"
#include "game/app/start.hpp"
#include "game/replay/challenge.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

Start start_with(const Query& flags) {
  return {arguments_in(flags, game_command()), std::chrono::minutes(1)};
}

/// "classic sprint 18 uniform"
std::string plan_after(const Path& folder, const Query& flags) {
  const Start start = start_with(flags);
  Player player(folder, start.launch());
  start.begin(player.session, player.profile);
  while (player.profile.collection().reading()) player.settle();
  player.settle();
  const Setup& plan = player.session.plan();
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
    while (player.profile.collection().reading()) player.settle();
    player.session.choose_plan([](Setup& setup) {
      setup.rules = &rule_sets()[1];
      setup.mode = &modes[1];
      setup.level = 25;
    });
    player.session.choose(mine);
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

TEST_CASE("a switch in the bot's game leaves the player's next game alone") {
  const Scratch folder;
  Player player(folder.path());
  player.session.start_bot(zen_mode);
  for (const char* name : {"uniform", "nes"}) {
    player.session.next_favourite();
    player.settle();
    CHECK(player.session.game().queue().upcoming().name() == name);
  }
  CHECK(player.session.plan().randomizer.name() == "bag7");
  CHECK(player.profile.choices() == Choices());
}

TEST_CASE("one press goes back to the randomizer before") {
  const Scratch folder;
  Player player(folder.path(), {zen("uniform", 1)});
  player.session.start(false);
  player.session.next_favourite(-1);
  player.settle();
  CHECK(player.session.game().queue().upcoming().name() == "bag7");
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
  const Start start = start_with({{"code", code}, {"play", ""}, {"previews", "5"}});
  Player player(folder.path(), start.launch());
  start.begin(player.session, player.profile);
  CHECK(player.session.phase() == Phase::playing);
  CHECK(player.session.game().queue().dealt().slice() == theirs.queue().dealt().slice(0, 5));
  CHECK_THROWS_WITH(start_with({{"code", code}, {"seed", "1"}}), "give --code or --seed, not both");
  CHECK_THROWS_WITH(start_with({{"code", code.substr(0, 20)}}), Contains("cut short"));
  CHECK_THROWS_WITH(start_with({{"tour", ""}, {"blind", ""}}), Contains("not both"));
}

TEST_CASE("a game with no piece placed is not kept to be resumed") {
  const Scratch folder;
  Player player(folder.path());
  player.session.start(false);
  player.press(Action::hold);
  player.ticks(200);
  CHECK(player.close());
  CHECK(player.files(Store::Folder::unfinished).empty());
}

TEST_CASE("choices of format 1, and settings with guards, still open whole") {
  const Path fixtures = source_file("tests/fixtures");
  CHECK(read_choices(Field::read(fixtures / "choices-1/choices.toml")) ==
        Choices{"classic",
                "sprint",
                18,
                "mine.toml",
                false,
                "compare",
                true,
                {"nes", "optimal"},
                {{2, true}, {3, false}}});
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
  player.session.choose(find_randomizer("nes"));
  const Randomizer design = define("name = 'mine'\nkind = 'bag'\ncopies = 3");
  player.profile.collection().add(design);
  player.session.choose(design);
  player.settle();
  CHECK(player.profile.choices().randomizer == "nes");
  player.profile.save_design(design);
  do {
    player.settle();
  } while (player.profile.collection().reading());
  player.settle();
  CHECK(player.profile.choices().randomizer == "mine.toml");
}
