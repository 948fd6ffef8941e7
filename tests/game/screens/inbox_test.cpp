#include "game/screens/parts/inbox.hpp"

#include "game/app/start.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

void drop(Player& player, const std::vector<Path>& files) {
  Inbox inbox(player.session, player.profile);
  for (const Path& file : files) inbox.add(file);
  for (std::size_t i = 0; i < files.size(); ++i) {
    inbox.advance();
    player.settle();
  }
}

const char* const two_bags = "kind = 'bag'\npieces = 'IIJLOSTZ'\n";

}  // namespace

TEST_CASE("a dropped replay is watched, and the game in progress can still be resumed") {
  const Scratch folder;
  Player player(folder.path());
  player.session.start(false);
  player.press(Action::hard_drop, 3);
  drop(player,
       {folder.write("no-extension", read(source_file("tests/fixtures/format-1/classic.replay")))});
  CHECK(player.session.phase() == Phase::watching);
  CHECK(player.session.game().setup().rules->name == "classic");
  CHECK(player.files(Store::Folder::replays).empty());

  player.resume(player.files(Store::Folder::unfinished).at(0));
  CHECK(player.session.game().field().locked == 3);
}

TEST_CASE("a dropped randomizer is switched to, and a dropped recording is dealt") {
  const Scratch folder;
  Player player(folder.path());
  player.session.start(false);
  player.press(Action::hard_drop);
  drop(player, {folder.write("mine.txt", two_bags)});
  CHECK(player.session.phase() == Phase::paused);
  CHECK(player.session.game().queue().upcoming().randomizer->bag_size() == 8);

  drop(player, {folder.write("game.txt", "T S Z\r\nI O\r\n")});
  CHECK(player.session.phase() == Phase::menu);
  CHECK(tetrominoes.spell(player.session.plan().sequence.slice()) == "TSZIO");
}

TEST_CASE("a dropped file that is none of these is named, and holds up no other") {
  const Scratch folder;
  Player player(folder.path());
  const auto told_of = [&](const Path& file) {
    drop(player, {file});
    return player.told();
  };
  CHECK_THAT(told_of(folder.write("photo.png", "\x89PNG\r\n\x1a\n")), Contains("photo.png"));
  CHECK_THAT(told_of(folder.write("nothing", "")), Contains("nothing is empty"));
  CHECK_THAT(told_of(folder.write("typo.toml", "knd = 'bag'")), Contains("typo.toml"));
  CHECK_THAT(told_of(folder.path()), Contains("directory"));
  drop(player, {folder.path() / "missing", folder.write("good.toml", two_bags)});
  CHECK(player.session.plan().randomizer.name() == "good");
}

TEST_CASE("a FILE among the flags is opened before --play starts, however slow it is") {
  const Scratch folder;
  cli::Arguments arguments;
  arguments.set("FILE", folder.write("game.txt", "OOOIII").string());
  arguments.set("--play", "true");
  for (const int patience : {-1, 60'000}) {
    const Start start(arguments, std::chrono::milliseconds(patience));
    Player player(folder.path(), start.launch());
    start.begin(player.session, player.profile);
    CHECK(player.session.errand().busy() == (patience < 0));
    player.settle();
    CHECK(player.session.phase() == Phase::playing);
    CHECK(player.session.game().setup().sequence.size() == 6);
  }
}

TEST_CASE("the digits of a dropped recording are read by --order too") {
  const Scratch folder;
  Player player(folder.path(), {.setup = zen("bag7", 4), .reading = {.order = "ZTSOLJI"}});
  drop(player, {folder.write("digits.txt", "0 1 6")});
  CHECK(tetrominoes.spell(player.session.plan().sequence.slice()) == "ZTI");
}

TEST_CASE("a sequence is the game that --game picks, or else the first, with a note") {
  const Scratch folder;
  cli::Arguments arguments;
  arguments.set("--sequence", folder.write("games.txt", "Game 1: OOOIII\nGame 2: TSZ").string());
  for (const std::string pieces : {"OOOIII", "TSZ"}) {
    const Start start(arguments, std::chrono::minutes(1));
    Player player(folder.path(), start.launch());
    start.begin(player.session, player.profile);
    CHECK(tetrominoes.spell(player.session.plan().sequence.slice()) == pieces);
    CHECK((player.told().find("first of the file's 2 games") != std::string::npos) ==
          !arguments.has("--game"));
    arguments.set("--game", "2");
  }
}
