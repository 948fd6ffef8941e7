#include "game/replay/challenge.hpp"
#include "game/screens/parts/result_text.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

MenuChoices choices_for(const char* mode) {
  return {.randomizer = find_randomizer("bag7"), .mode = find_named(modes, mode)};
}

/// Lets the bot press the person's keys, until so many pieces are placed or the game is over.
void play_as_an_expert(Player& player, int pieces = 1000) {
  bot::Pilot pilot(bot::opponent_at(5, 0));
  while (player.game().field().locked < pieces && !player.game().over()) {
    pilot.play(player.game(), false);
    player.ticks(1);
  }
  player.ticks(1);
  player.settle();
}

constexpr const char* third_column =
    "title = 'Third'\nsymbols = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]\nkind = 'weighted'\nweights = { 3 "
    "= 1 }";

}  // namespace

TEST_CASE("the menu offers a mode's goals, holes and opponent, and remembers them") {
  const Scratch folder;
  {
    Player player(folder.path(), choices_for("marathon"));
    player.activate("choose");
    CHECK((!player.offers("goal") && !player.offers("holes")));
    player.item("mode").adjust(1);
    player.item("goal").adjust(-1);
    CHECK(player.item("goal").value == "20 lines");
    for (int i = 0; i < 3; ++i) player.item("mode").adjust(1);
    CHECK((player.item("goal").value == "10 rows" && player.item("holes").value == "Jstris"));
    player.item("mode").adjust(1);
    CHECK((player.item("holes").value == "Even" && !player.offers("race")));
    player.item("opponent").adjust(-1);
    player.item("messiness").adjust(1);
    player.activate("holes");
    CHECK(!player.offers("bag7"));
    player.activate("holes-techmino");
    player.activate("right-randomizer");
    CHECK(!player.offers("holes-even"));
    player.activate("hatetris");
    REQUIRE(player.close());
  }
  Player again(folder.path(), start_with({}));
  again.start();
  const Setup& setup = again.game().setup();
  CHECK((setup.mode->name == "versus-5" && setup.messiness == 10));
  CHECK((setup.holes->randomizer.name() == "holes-techmino" &&
         setup.opponent->randomizer.name() == "hatetris"));
}

TEST_CASE("the flags choose a goal, holes and an opponent, and refuse what the mode lacks") {
  CHECK(start_with({{"mode", "sprint"}, {"goal", "100"}}).choices().mode->name == "sprint-100");
  CHECK(start_with({{"mode", "sprint"}}).choices().mode->name == "sprint");
  CHECK(start_with({{"mode", "versus"}, {"opponent", "4"}}).choices().mode->name == "versus-4");
  CHECK_THROWS_WITH(start_with({{"mode", "dig"}, {"goal", "20"}}), Contains("18"));
  CHECK_THROWS_WITH(start_with({{"goal", "20"}}), Contains("--mode sprint or dig"));
  CHECK_THROWS_WITH(start_with({{"holes", "holes-even"}}), Contains("--mode dig or versus"));
  CHECK_THROWS_WITH(start_with({{"mode", "dig"}, {"holes", "bag7"}}), Contains("symbols 1 to 10"));
  CHECK_THROWS_WITH(start_with({{"mode", "versus"}, {"pace", "4"}}), Contains("--opponent"));
  CHECK_THROWS_WITH(start_with({{"r", "holes-even"}}), Contains("deals no pieces"));
}

TEST_CASE("a dig sets a record of its time and pieces, apart for each goal and rule for holes") {
  const Scratch folder;
  Player player(folder.path(), choices_for("dig-10"));
  player.start();
  play_as_an_expert(player);
  const Result result = player.game().result();
  CHECK(player.screens.page().subtitle == "10 rows cleared");
  CHECK_THAT(player.screens.page().headline,
             Contains(std::to_string(result.dug.pieces) + " pieces"));
  player.choices().holes = find_randomizer("holes-even");
  player.start();
  play_as_an_expert(player);
  player.start();
  player.press(Action::hard_drop);
  player.playing().end();
  player.settle();
  CHECK_THAT(player.screens.page().remark, Contains("10 rows short of your best"));

  const std::vector<Best> bests = player.records().bests;
  REQUIRE(bests.size() == 2);
  CHECK((bests[0].holes == "holes-jstris" && bests[1].holes == "holes-even"));
  CHECK((bests[0].ticks == result.ticks && bests[0].pieces == result.dug.pieces));
}

TEST_CASE("a dropped file of holes is switched to in mid-dig, and Tab never goes to it") {
  const Scratch folder;
  Player player(folder.path(), choices_for("dig-18"));
  player.start();
  player.drop({folder.write("third.toml", third_column)});
  CHECK(player.item("holes").value == "Third");
  for (int i = 0; i < 12; ++i) {
    player.screens.choose_favourite();
    CHECK(player.playing().chosen(0)->alphabet() == tetrominoes);
  }
  player.screens.choose(find_randomizer("bag7"));
  player.unpause();
  player.sit_out_countdown();
  play_as_an_expert(player);
  CHECK(player.game().garbage()->holes().dealt().slice(10, 18) == std::vector<Symbol>(8, 2));
  CHECK(player.records().bests.at(0).holes == Best::switched);
}

TEST_CASE("a script of holes that fails at once is told as that, and not as a failed reload") {
  const Scratch folder;
  const Path file =
      folder.write("boom.lua",
                   "symbols = {'1','2','3','4','5','6','7','8','9','10'}\n"
                   "function start() return {n = 0} end\n"
                   "function step(state) state.n = state.n + 1 assert(state.n < 4) return '2' end");
  Player player(folder / "data",
                start_with({{"play", ""}, {"mode", "dig"}, {"holes", file.string()}}));
  for (int frame = 0; frame < 90; ++frame) {
    player.ticks(1);
    std::this_thread::sleep_for(
        std::chrono::milliseconds(1));  // The file is read on another thread.
  }
  CHECK_THAT(player.told(), Contains("switched to Even"));
}

TEST_CASE("a well that is too tall for a dig says so") {
  const Scratch folder;
  MenuChoices choices = choices_for("dig-10");
  choices.rules = &rule_sets()[GENERATE(0, 1)];
  Player player(folder.path(), choices);
  player.choices().well = well_of(std::vector<std::string>(14, "#########."));
  player.start();
  player.ticks(300);
  CHECK_THAT(player.screens.page().subtitle, Contains("too tall"));
}

TEST_CASE(
    "versus is saved with both wells, and the bot plays on after a resume, an undo and a "
    "take-over") {
  const Scratch folder;
  MenuChoices choices = choices_for("versus-3");
  choices.rules = &rule_sets()[GENERATE(0, 1)];
  Player player(folder.path(), choices);
  const auto bot_plays_on = [&] {
    const std::int64_t before = player.game(1).field().locked;
    player.press(Action::left);
    player.ticks(300);
    CHECK(player.game(1).field().locked >= before + 2);
  };
  player.start();
  play_as_an_expert(player, 12);
  const Well bots_well = player.game(1).field().well;
  player.screens.home();
  player.resume(player.files(Store::Folder::unfinished).at(0));
  CHECK(player.game(1).field().well == bots_well);
  player.unpause();
  player.sit_out_countdown();
  bot_plays_on();

  const std::int64_t before_undo = player.game(1).field().locked;
  player.undo();
  CHECK(player.game(1).field().locked < before_undo);
  const std::int64_t ticks = player.game(1).ticks();
  player.ticks(30);
  CHECK(player.game(1).ticks() == ticks);
  bot_plays_on();

  player.playing().end();
  const std::vector<Path> replays = player.files(Store::Folder::replays);
  REQUIRE(replays.size() == 1);
  take_over(player.screens, verified_playback(replays[0]).replay(), 5, Stack::cleared);
  player.settle();
  CHECK(player.game().field().locked == 5);
  bot_plays_on();
}

TEST_CASE("a win in versus is a record and a challenge, and the results offer the next opponent") {
  const Scratch folder;
  Player player(folder.path(), choices_for("versus-1"));
  player.start();
  play_as_an_expert(player);
  CHECK(player.screens.page().title == "You win");
  CHECK(player.records().bests.at(0).opponent == "bag7");
  const Setup challenge = read_challenge(challenge_code(player.game()).value());

  player.item("opponent").adjust(1);
  player.activate("again");
  CHECK(player.game().mode().name == "versus-2");
  player.sit_out_countdown();
  while (!player.game().over()) player.press(Action::hard_drop);
  player.settle();
  CHECK(player.screens.page().title == "The bot wins");
  CHECK(player.records().bests.size() == 1);

  player.play(challenge);
  player.screens.choose(find_randomizer("hatetris"), 1);
  CHECK_THAT(player.told(), Contains("cannot switch"));
  while (!player.game().over()) player.press(Action::hard_drop);
  player.settle();
  CHECK(player.screens.page().headline == "You did worse");
}

TEST_CASE("two wells can race through a dig, and a switch of the holes reaches both") {
  const Scratch folder;
  Player player(folder.path(), choices_for("dig-18"));
  player.start(Players::two_bots);
  player.screens.choose(find_randomizer("holes-even"));
  while (player.phase() != Phase::over) player.ticks(1);
  for (const std::size_t side : {0, 1})
    CHECK(player.game(side).garbage()->holes().upcoming().name() == "holes-even");
  CHECK_THAT(player.screens.page().title, Contains("wins by"));
}

TEST_CASE("the blind test leaves out the dealers that watch the well, and those of holes") {
  const Scratch folder;
  Player player(folder.path());
  player.profile.remember(
      [](Choices& choices) { choices.blind_set = {"bag7", "hatetris", "holes-even", "nes"}; });
  open_blind_test(player.screens);
  CHECK(player.item("among").value == "7-bag, NES");
  player.activate("among");
  CHECK((player.offers("tgm3") && !player.offers("bastet") && !player.offers("holes-even")));
}

TEST_CASE("records and choices of format 3 still open, and are written only for garbage") {
  const auto parsed = [](const char* file) { return Field::parse(read(source_file(file)), file); };
  Records records = read_records(parsed("tests/fixtures/records-3/records.toml"));
  REQUIRE(records.bests.size() == 2);
  CHECK(records.bests[0].result_text() == "0:41.50, 43 pieces");
  CHECK((records.bests[1].opponent == "uniform" && records.bests[1].messiness == 30));
  CHECK(records_text(records) == read(source_file("tests/fixtures/records-3/records.toml")));
  records.bests.clear();
  CHECK(records_text(records).starts_with("format = 2"));

  const Choices choices = read_choices(parsed("tests/fixtures/choices-3/choices.toml"));
  CHECK(
      (choices.mode == "versus-3" && choices.holes == "holes-techmino" && choices.messiness == 30));
  CHECK(choices_text(choices).starts_with("format = 3"));
  CHECK(choices_text({}).starts_with("format = 2"));
}
