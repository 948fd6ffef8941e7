
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

std::string pieces_in_play(const Player& player) {
  return tetrominoes.spell(player.game().setup().sequence.slice());
}

const char* const two_bags = "kind = 'bag'\npieces = 'IIJLOSTZ'\n";

}  // namespace

TEST_CASE("a dropped replay is watched, and the game in progress can still be resumed") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  player.press(Action::hard_drop, 3);
  player.drop(
      {folder.write("no-extension", read(source_file("tests/fixtures/format-1/classic.replay")))});
  CHECK(player.phase() == Phase::watching);
  CHECK(player.game().setup().rules->name == "classic");
  CHECK(player.files(Store::Folder::replays).empty());

  player.resume(player.files(Store::Folder::unfinished).at(0));
  CHECK(player.game().field().locked == 3);
}

TEST_CASE("a dropped randomizer is switched to, and a dropped recording is dealt") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  player.press(Action::hard_drop);
  player.drop({folder.write("mine.txt", two_bags)});
  CHECK(player.phase() == Phase::paused);
  CHECK(player.game().queue().upcoming().randomizer->bag_size() == 8);

  player.drop({folder.write("game.txt", "T S Z\r\nI O\r\n")});
  CHECK(player.phase() == Phase::menu);
  player.activate("play");
  CHECK(pieces_in_play(player) == "TSZIO");
}

TEST_CASE("a dropped file that is none of these is named, and holds up no other") {
  const Scratch folder;
  Player player(folder.path());
  const auto told_of = [&](const Path& file) {
    player.drop({file});
    return player.told();
  };
  CHECK_THAT(told_of(folder.write("photo.png", "\x89PNG\r\n\x1a\n")), Contains("photo.png"));
  CHECK_THAT(told_of(folder.write("nothing", "")), Contains("nothing is empty"));
  CHECK_THAT(told_of(folder.write("typo.toml", "knd = 'bag'")), Contains("typo.toml"));
  CHECK_THAT(told_of(folder.path()), Contains("directory"));
  player.drop({folder.path() / "missing", folder.write("good.toml", two_bags)});
  CHECK(player.choices().randomizer.name() == "good");
}

TEST_CASE("a FILE among the flags is opened before --play starts, however slow it is") {
  const Scratch folder;
  cli::Arguments arguments;
  arguments.set("FILE", folder.write("game.txt", "OOOIII").string());
  arguments.set("--play", "true");
  for (const int patience : {-1, 60'000}) {
    const Start start(arguments, std::chrono::milliseconds(patience));
    Player player(folder.path(), start.choices());
    start.begin(player.screens);
    CHECK(player.screens.task.busy() == (patience < 0));
    player.settle();
    CHECK(player.phase() == Phase::playing);
    CHECK(player.game().setup().sequence.size() == 6);
  }
}

TEST_CASE("the digits of a dropped recording are read by --order too") {
  const Scratch folder;
  Player player(folder.path(), start_with({{"order", "ZTSOLJI"}}));
  player.drop({folder.write("digits.txt", "0 1 6")});
  player.activate("play");
  CHECK(pieces_in_play(player) == "ZTI");
}

TEST_CASE("a sequence is the game that --game picks, or else the first, with a note") {
  const Scratch folder;
  cli::Arguments arguments;
  arguments.set("--sequence", folder.write("games.txt", "Game 1: OOOIII\nGame 2: TSZ").string());
  for (const std::string pieces : {"OOOIII", "TSZ"}) {
    Player player(folder.path(), Start(arguments, std::chrono::minutes(1)));
    CHECK(tetrominoes.spell(player.choices().sequence.slice()) == pieces);
    CHECK((player.told().find("first of the file's 2 games") != std::string::npos) ==
          !arguments.has("--game"));
    arguments.set("--game", "2");
  }
}

TEST_CASE("an error that a setting would mend names no flag, and the host words the advice") {
  const Scratch folder;
  const Path digits = folder.write("digits.txt", "0 1 6 2 3 4 5");
  Player player(folder.path());
  player.drop({digits});
  CHECK_THAT(player.told(), Contains("digits") && !Contains("--"));

  const Profile advised(folder.path(),
                        {.advise = [](const Remedy& remedy) { return "Set " + remedy.setting; }});
  CHECK(advised.explain(NeedsSetting("Too slow", {{"trust"}})) == "Too slow. Set trust");
}
