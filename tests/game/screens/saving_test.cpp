#include "game/replay/replay_file.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;
using Folder = Store::Folder;

namespace {

Outcome on_disk(Player& player) {
  const std::vector<Path> files = player.files(Folder::unfinished);
  REQUIRE(files.size() == 1);
  return verified_playback(files[0]).game().outcome();
}

}  // namespace

TEST_CASE("a game is on disk as it goes, and whole at every pause") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  for (int second = 1; second <= 12; ++second) {
    player.press(Action::hard_drop);
    for (int frame = 1; frame < 60; ++frame) player.screens.advance(1.0 / 60);
    if (second > 2) CHECK(player.game().ticks() - on_disk(player).ticks <= 120);
  }
  player.press(Action::hold);
  player.pause();
  CHECK(on_disk(player) == player.game().outcome());

  player.screens.choose_favourite();
  player.settle();
  CHECK(verified_playback(player.files(Folder::unfinished)[0]).game().queue().upcoming().name() ==
        "uniform");
  player.to_menu();
  CHECK(player.files(Folder::unfinished).empty());
  CHECK(player.files(Folder::replays).size() == 1);
}

TEST_CASE("a game that was killed with a key down resumes with that key up") {
  const Scratch folder;
  {
    Player killed(folder.path());
    killed.start();
    killed.act({Action::soft_drop, true});
    for (int frame = 0; frame < 125; ++frame) killed.screens.advance(1.0 / 60);
    killed.settle();
  }
  Player player(folder.path());
  player.resume(player.menu().saved.offered().at(0));
  player.unpause();
  const std::int64_t score = player.game().field().score;
  for (int frame = 0; frame < 120; ++frame) player.screens.advance(1.0 / 60);
  CHECK(player.game().field().score == score);
}

TEST_CASE("a running game is offered to no other, and its pieces count once") {
  const Scratch folder;
  auto first = std::make_unique<Player>(folder.path(), for_real());
  first->start();
  first->press(Action::hard_drop, 5);
  first->pause();
  const Path file = first->files(Folder::unfinished).at(0);

  Player second(folder.path());
  CHECK(second.menu().saved.offered().empty());
  first.reset();
  while (second.menu().saved.offered().empty()) second.screens.advance(1);

  Player third(folder.path());
  third.resume(file);
  second.resume(file);
  CHECK(third.phase() == Phase::paused);
  CHECK(second.phase() == Phase::menu);
  CHECK_THAT(second.told(), Contains("another window"));
  CHECK(second.menu().saved.offered().empty());
  third.to_menu();
  CHECK(third.records().lifetimes.at(0).pieces == 6);
}

TEST_CASE("two games that begin in the same second have a file each") {
  const Scratch folder;
  Player first(folder.path());
  Player second(folder.path());
  for (Player* player : {&first, &second}) {
    player->start();
    player->press(Action::hard_drop);
    player->pause();
    player->screens.advance(0);
  }
  first.settle();
  CHECK(second.files(Folder::unfinished).size() == 2);
}

TEST_CASE("finished games that could not be saved are saved, once each, when they can be") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  folder.write("replays", "in the way");
  for (int game = 0; game < 2; ++game) {
    player.start();
    player.press(Action::hard_drop, 3);
    player.pause();
    player.settle();
  }
  player.to_menu();
  CHECK(!player.close());
  CHECK_THAT(player.told(), Contains("Could not save the game and 1 more"));
  CHECK(player.files(Folder::unfinished).size() == 2);
  CHECK(player.records().lifetimes.empty());

  std::filesystem::remove(folder / "replays");
  player.profile.advance(3);
  CHECK(player.files(Folder::replays).size() == 2);
  CHECK(player.files(Folder::unfinished).empty());
  CHECK(player.records().lifetimes.at(0).pieces == 8);
}

TEST_CASE("a game goes on being saved after its folder has been deleted") {
  const Scratch folder;
  Player player(folder / "data");
  for (player.start(); player.game().field().locked < 2; player.unpause()) {
    std::filesystem::remove_all(folder / "data");
    player.sit_out_countdown();
    player.press(Action::hard_drop);
    player.pause();
    CHECK(on_disk(player) == player.game().outcome());
    CHECK(SaveSlot::unclaimed(player.profile.store()).empty());
  }
}

TEST_CASE("a game that release 1 left unfinished resumes under its own revision") {
  const Scratch folder;
  Setup setup = zen("nes", 1);
  setup.rules = find_rule_set("classic", 1);
  setup.previews = 1;
  Game old(setup);
  wait(old, 100);
  Player player(folder.path());
  player.resume(folder.write("unfinished/old.replay", replay_text(old.recording())));
  CHECK(player.game().setup().rules->revision == 1);
  player.playing().restart();
  CHECK(player.game().setup().rules->revision == 3);
}

TEST_CASE("quitting saves the game again if its file has gone") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  player.press(Action::hard_drop);
  player.pause();
  std::filesystem::remove(player.files(Folder::unfinished).at(0));
  CHECK(player.close());
  CHECK(on_disk(player) == player.game().outcome());
}

TEST_CASE("a finished game that could not be filed is kept whole, and the next start files it") {
  const Scratch folder;
  folder.write("replays", "in the way");
  {
    Player player(folder.path(), for_real());
    player.start();
    player.press(Action::hard_drop, 5);
    player.to_menu();
    CHECK_THAT(player.told(), Contains("'replays' is a file"));
  }
  std::filesystem::remove(folder / "replays");
  Player player(folder.path());
  CHECK(player.files(Folder::unfinished).empty());
  CHECK(verified_playback(player.files(Folder::replays).at(0)).game().field().locked == 5);
  CHECK(player.records().lifetimes.at(0).pieces == 6);
}
