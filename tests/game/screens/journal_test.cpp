#include <latch>

#include "game/replay/replay_file.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;
using Folder = Store::Folder;
namespace fs = std::filesystem;

namespace {

/// MinGW's fs::copy() takes any two folders for the same one.
void copy_files(const Path& from, const Path& to) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
    const Path copy = to / entry.path().lexically_relative(from);
    fs::create_directories(entry.is_directory() ? copy : copy.parent_path());
    if (!entry.is_directory()) write_file(copy, read(entry));
  }
}

/// Does `action` while the Saver is held up, and then stands in for a kill at every step that the
/// Saver would have taken: before each edit of each note, and after the last. `check` is given the
/// game as it next starts. Each file is replaced in one step, so there is no state in between.
void kill_at_every_step(Player& player, const Path& folder, const std::function<void()>& action,
                        const std::function<void(Player&)>& check) {
  player.settle();
  std::latch disk(1);
  player.profile.saver().add({"it", [&] {
                                disk.wait();
                                return Saver::Then();
                              }});
  action();
  player.screens.advance(0);  // This is the frame that shows it as done.
  const Scratch killed;
  copy_files(folder, killed.path());
  disk.count_down();
  player.settle();
  CHECK(player.files(Folder::pending).empty());

  const Change edits = Store(killed.path(), {}).pending();
  REQUIRE(!edits.empty());
  for (std::ptrdiff_t done = 0; done <= std::ssize(edits); ++done) {
    CAPTURE(done);
    const Scratch next;
    copy_files(killed.path(), next.path());
    Store(next.path(), {}).apply({edits.begin(), edits.begin() + done});
    const Path draft = next.write("replays/.drought-0123456789abcdef.tmp", "half a file");
    Player again(next.path());
    check(again);
    CHECK(again.told().empty());
    CHECK(again.files(Folder::pending).empty());
    CHECK(!fs::exists(draft));
  }
}

}  // namespace

TEST_CASE(
    "a kill at any step of a finish leaves the replay, the record once, and nothing to resume") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  player.start();
  player.press(Action::hard_drop, 3);
  player.ticks(130);
  player.press(Action::hard_drop, 2);
  REQUIRE(player.files(Folder::unfinished).size() == 1);
  kill_at_every_step(
      player, folder.path(), [&] { player.playing().end(); },
      [&](Player& next) {
        CHECK(next.menu().saved.offered().empty());
        REQUIRE(next.files(Folder::replays).size() == 1);
        CHECK(verified_playback(next.files(Folder::replays)[0]).game().outcome() ==
              player.game().outcome());
        CHECK(next.records().bests.at(0).score == player.game().field().score);
        CHECK(next.records().totals().at(0).pieces == 6);
      });
}

TEST_CASE("a kill at any step of an undo leaves the game as it was after the undo") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  player.start();
  player.press(Action::hard_drop, 5);
  player.pause();
  kill_at_every_step(
      player, folder.path(), [&] { player.undo(); },
      [&](Player& next) {
        next.resume(next.menu().saved.offered().at(0));
        CHECK(next.game().field().locked == 4);
        CHECK(!next.game().setup().counts());
      });
}

TEST_CASE("a kill at any step of a change of settings leaves the last of them") {
  const Scratch folder;
  folder.write("settings.toml", "format = 1\n# Mine\ndas = 5\n");
  Player player(folder.path());
  const auto change = [&] {
    for (const int volume : {1, 9, Settings().volume})
      player.profile.change([&](Settings& settings) { settings.volume = volume; });
    player.profile.change([](Settings& settings) { ++settings.handling.das; });
    player.menu().change([](MenuChoices& choices) { choices.level = 7; });
  };
  kill_at_every_step(player, folder.path(), change, [&](Player& next) {
    CHECK(next.profile.settings() == player.profile.settings());
    CHECK(next.profile.choices().level == 7);
  });
  CHECK_THAT(read(folder / "settings.toml"), Contains("# Mine\ndas = 6"));
}

TEST_CASE("a window that is already open completes the note of one that was killed") {
  const Scratch folder;
  Player player(folder.path());
  const Path old = folder.write("unfinished/old.replay",
                                read(source_file("tests/fixtures/format-1/modern.replay")));
  copy_files(source_file("tests/fixtures/note-1"), folder / "pending");
  CHECK(SaveSlot::unclaimed(player.profile.store()).empty());
  for (int look = 0; look < 2; ++look) player.profile.advance(0.5);
  CHECK(player.files(Folder::pending).empty());
  CHECK(!fs::exists(old));
  CHECK(player.files(Folder::replays).size() == 1);
  CHECK(player.files(Folder::randomizers).size() == 1);
  CHECK(player.profile.store().settings().handling.das == 7);
}

TEST_CASE("a damaged note is set aside, and one from a newer version is left alone") {
  const Scratch folder;
  folder.write("pending/1.note", "Drought changes 1\nput 99");
  const Path newer = folder.write("pending/2.note", "Drought changes 2\nsomething new");
  Player player(folder.path());
  CHECK_THAT(player.told(), Contains("1.note.damaged"));
  CHECK(player.files(Folder::pending) == std::vector{newer});
}

TEST_CASE("blind test rounds from two windows are all kept, and each window comes to see them") {
  const Scratch folder;
  Profile first(folder.path());
  Profile second(folder.path());
  std::int64_t time = 0;
  for (Profile* profile : {&first, &second, &first, &second}) {
    profile->remember([&](Choices& choices) { choices.guesses.push_back({2, true, ++time}); });
    CHECK(profile->saver().flush());
  }
  CHECK(Profile(folder.path()).choices().guesses.size() == 4);
  CHECK(second.choices().guesses.size() == 4);
}
