#include "game/replay/replay_file.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// The game, as these flags start it.
struct Started {
  explicit Started(const Query& flags) : player(folder.path(), start_with(flags)) {}

  const Game& left() const { return player.game(0); }
  const Game& right() const { return player.game(1); }
  void play_out() {
    while (player.phase() == Phase::playing) player.ticks(1);
  }

  Scratch folder;
  Player player;
};

Outcome outcome_in(const Path& file) {
  return verified_playback(read(file), "replay").game().outcome();
}

}  // namespace

TEST_CASE("side by side, both games are played out, switched apart, and replay exactly") {
  const Scratch out;
  Started game({{"beside", "uniform"},
                {"mode", "sprint"},
                {"seed", "3"},
                {"speed", "4"},
                {"record", (out / "left.replay").string()},
                {"record-beside", (out / "right.replay").string()}});
  game.player.ticks(100);
  game.player.screens.choose(find_randomizer("nes"), 1);
  game.player.settle();
  game.player.ticks(100);
  game.player.screens.choose(find_randomizer("tgm2"));
  game.player.settle();
  game.play_out();
  CHECK(
      (game.left().field().ending == Ending::goal && game.right().field().ending == Ending::goal));
  CHECK(game.left().ticks() != game.right().ticks());
  CHECK(game.left().queue().segments()[1].name() == "tgm2");
  CHECK(game.right().queue().segments()[1].name() == "nes");
  CHECK(game.right().field().tetrises > 5);
  CHECK(game.player.match().chart().samples(1).back().score == game.right().field().lines);
  CHECK(game.player.files(Store::Folder::replays).size() == 2);
  CHECK(outcome_in(out / "left.replay") == game.left().outcome());
  CHECK(outcome_in(out / "right.replay") == game.right().outcome());
  CHECK(game.player.records().lifetimes.empty());

  game.player.playing().restart();
  CHECK(game.left().setup().randomizer.name() == "bag7");
  CHECK(game.right().setup().randomizer.name() == "uniform");
}

TEST_CASE("with one randomizer the two wells are one game, at whatever speed it is watched") {
  std::vector<Outcome> outcomes;
  for (const char* speed : {"16", "max"}) {
    Started game({{"beside", "nes"},
                  {"rules", "classic"},
                  {"level", "18"},
                  {"mode", "sprint"},
                  {"seed", "3"},
                  {"speed", speed}});
    game.play_out();
    outcomes.insert(outcomes.end(), {game.left().outcome(), game.right().outcome()});
  }
  CHECK(std::ranges::count(outcomes, outcomes[0]) == 4);
}

TEST_CASE("a seed keeps the stacking bot's games") {
  Started game({{"beside", "uniform"}, {"mode", "sprint"}, {"seed", "1"}, {"speed", "max"}});
  game.play_out();
  CHECK(game.left().field().score == 14934);
  CHECK(game.right().field().score == 14662);
}

TEST_CASE("in a race the bot keeps its pace, gives no piece away, and stops when the player does") {
  Started game({{"beside", "bag7"}, {"play", ""}, {"pace", "1"}});
  game.player.press(Action::hard_drop, 2);
  game.player.ticks(600);
  CHECK(game.left().field().locked == 2);
  CHECK(game.right().field().locked == 10);
  CHECK(game.left().setup().seed != game.right().setup().seed);
  CHECK(!game.player.match().can_undo());

  game.player.pause();
  game.player.ticks(100);
  CHECK(game.right().ticks() == game.left().ticks());

  SECTION("by topping out") {
    game.player.unpause();
    game.player.sit_out_countdown();
    game.player.press(Action::hard_drop, 30);
    CHECK(game.player.phase() == Phase::over);
    CHECK(game.right().field().ending == Ending::quit);
    CHECK(game.player.files(Store::Folder::replays).size() == 2);
    CHECK(game.player.records().lifetimes.size() == 1);
  }
  SECTION("or by quitting, which keeps the player's game to be resumed") {
    CHECK(game.player.close());
    CHECK(game.player.files(Store::Folder::replays).size() == 1);
    CHECK(game.player.files(Store::Folder::unfinished).size() == 1);
  }
}

TEST_CASE("the right well plays on while a slow randomizer is prepared for it") {
  Started game(Query{{"beside", "uniform"}});
  const Randomizer slow = define("kind = 'optimal'\nmax_drought = 19");
  game.player.screens.choose(slow, 1);
  CHECK(game.player.screens.stage().chosen(1) == slow);
  while (game.right().queue().upcoming().randomizer != slow) game.player.ticks(1);
  CHECK(game.left().queue().upcoming().name() == "bag7");
}

TEST_CASE("alone, the bot stacks unless it is told to survive") {
  const auto sprint = [](Query flags) {
    flags.insert(flags.end(), {{"bot", ""}, {"mode", "sprint"}, {"seed", "1"}, {"speed", "max"}});
    Started game(flags);
    game.play_out();
    return game.left().field();
  };
  CHECK(sprint({}).tetrises == 10);
  CHECK(sprint({{"bot-style", "survive"}}).tetrises < 3);
  CHECK_THROWS_WITH(sprint({{"pace", "7"}}), Contains("--pace"));
  CHECK_THROWS_WITH(sprint({{"record-beside", "a"}}), Contains("needs --beside"));
  CHECK_THROWS_WITH(sprint({{"beside", "unifrom"}}), Contains("uniform"));
}

TEST_CASE("the right well's file is reloaded, and its failure told, as the left one's are") {
  const Scratch files;
  const Path file = files.write("right.lua", "function step() return 'O' end");
  Started game({{"beside", file.string()}, {"mode", "zen"}});
  files.write("right.lua",
              "function step(s) s.n = (s.n or 0) + 1 assert(s.n < 9, 'oh') return 'T' end");
  while (!game.right().queue().segments().back().failure) game.player.ticks(1);
  CHECK(game.right().queue().segments().size() == 3);
  CHECK_THAT(game.player.told(), Contains("right.lua:1: oh"));
}
