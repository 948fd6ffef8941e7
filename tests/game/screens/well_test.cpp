#include "game/replay/challenge.hpp"
#include "game/replay/replay_file.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

const char* const tetris_ready = "TTT.......\nXXXXXXXXX.\nXXXXXXXXX.\nXXXXXXXXX.\nXXXXXXXXX.\n";

std::string quiz_fumen() {
  return source_file("tests/fixtures/recordings/board-and-quiz.fumen").string();
}

}  // namespace

TEST_CASE("a game starts from the well that a flag gives, as practice, and so does its restart") {
  const Scratch folder;
  const std::string pieces = folder.write("pieces.txt", "IOOOOOO").string();
  Player player(folder.path(),
                start_with({{"well", folder.write("well.txt", tetris_ready).string()},
                            {"sequence", pieces},
                            {"play", ""}}));
  for (int round = 0; round < 2; ++round) {
    player.sit_out_countdown();
    CHECK(player.game().field().well.text() == tetris_ready);
    CHECK(player.game().field().well.at({0, 0}) == Block::grey);
    player.press(Action::rotate_right);
    player.press(Action::right, 5);
    player.press(Action::hard_drop);
    CHECK(player.game().field().tetrises == 1);
    CHECK(player.game().field().well.text() == "TTT.......\n");
    player.undo();
    CHECK(player.game().field().well.text() == tetris_ready);
    player.playing().restart();
  }
  CHECK(player.game().setup().practice);
}

TEST_CASE(
    "a game from a given well sets no record, and its saved game, replay and code carry the well") {
  const Scratch folder;
  Player player(folder.path(),
                start_with({{"well", folder.write("well.txt", tetris_ready).string()},
                            {"rules", GENERATE("modern", "classic")}}));
  player.start();
  while (player.game().field().locked < 2) player.ticks(1);
  const Outcome saved = player.game().outcome();
  player.screens.home();
  player.activate("choose");
  player.activate("clear-well");
  player.resume(player.files(Store::Folder::unfinished).at(0));
  CHECK(player.game().outcome() == saved);
  player.playing().end();
  CHECK(player.records().bests.empty());

  Playback replay = verified_playback(player.files(Store::Folder::replays).at(0));
  CHECK(replay.replay().setup.well.text() == tetris_ready);
  const Setup challenge = read_challenge(challenge_code(replay.game()).value());
  CHECK(Game(challenge).field().well.text() == tetris_ready);
  CHECK_FALSE(challenge.counts());
  player.play(challenge);
  CHECK(!player.playing().why_no_switch().empty());
}

TEST_CASE("a fumen with a board is played from that well, with its quiz or under a randomizer") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  if (GENERATE(true, false)) {
    player.drop({quiz_fumen()});
  } else {
    open_text(player.screens, read(quiz_fumen()));
    player.settle();
  }
  player.activate("play");
  const Setup puzzle = player.game().setup();
  CHECK(std::ranges::count(puzzle.well.text(), '\n') == 8);
  CHECK((puzzle.practice && !puzzle.sequence.empty()));

  player.sit_out_countdown();
  player.press(Action::hard_drop);
  player.playing().end();
  const Setup challenge = read_challenge(challenge_code(player.game()).value());
  CHECK((challenge.well == puzzle.well && challenge.sequence == puzzle.sequence));

  player.activate("return");
  player.item("pieces").activate();
  player.activate("uniform");
  player.activate("play");
  CHECK((player.game().setup().well == puzzle.well && player.game().setup().sequence.empty()));
  CHECK(player.choices().well.empty());
}

TEST_CASE("no way of giving a fumen drops its board") {
  const Scratch folder;
  const Player player(
      folder.path(),
      start_with({{GENERATE("FILE", "sequence", "well"), quiz_fumen()}, {"play", ""}}));
  CHECK(std::ranges::count(player.game().field().well.text(), '\n') == 8);
}

TEST_CASE("both wells of a match start from the given well, and the bot digs it out") {
  const Scratch folder;
  Player player(folder.path(),
                start_with({{"well", folder.write("well.txt", tetris_ready).string()},
                            {"beside", "nes"},
                            {"seed", "1"}}));
  for (const std::size_t side : {0, 1})
    CHECK(player.game(side).field().well.text() == tetris_ready);
  player.ticks(3000);
  for (const std::size_t side : {0, 1})
    CHECK_THAT(player.game(side).field().well.text(), !Contains("X"));
}

TEST_CASE(
    "a well with a mistake is refused with its line, and flags that have their own well refuse "
    "it") {
  const Scratch folder;
  const std::string short_row = folder.write("short.txt", "XXXXXXXXX.\nXXXXXXXX.\n").string();
  CHECK_THROWS_WITH(start_with({{"well", short_row}}), Contains("short.txt: line 2"));
  CHECK_THROWS_WITH(start_with({{"well", short_row}, {"code", "D1"}}), Contains("not both"));
  CHECK_THROWS_WITH(start_with({{"well", quiz_fumen()}, {"FILE", quiz_fumen()}}),
                    Contains("not both"));
  CHECK_THROWS_WITH(start_with({{"sequence", folder.write("well.txt", tetris_ready).string()}}),
                    Contains("--well"));
  Player player(folder.path());
  player.drop({short_row});
  CHECK_THAT(player.told(), Contains("short.txt: line 2"));
}
