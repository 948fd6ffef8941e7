#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;
using enum Action;

namespace {

/// Returns whether a hard drop, so many ticks from now, drops a piece.
bool drops_after(Player& player, int ticks) {
  player.ticks(ticks);
  const std::int64_t before = player.game().field().locked;
  player.act({hard_drop, true});
  player.act({hard_drop, false});
  return player.game().field().locked > before;
}

}  // namespace

TEST_CASE("a hard drop just after a piece has locked by itself is ignored, for as long as is set") {
  for (const auto& [guard, late, drops] :
       {std::tuple(6, 3, false), {6, 6, false}, {6, 7, true}, {0, 0, true}, {20, 20, false}}) {
    const Scratch folder;
    Player player(folder.path());
    player.profile.change([ticks = guard](Settings& settings) { settings.drop_guard = ticks; });
    player.start();
    while (player.game().field().locked == 0) player.ticks(1);
    CHECK(drops_after(player, late) == drops);
    player.playing().end();
    CHECK_NOTHROW(verified_playback(player.files(Store::Folder::replays).at(0)));
  }
}

TEST_CASE("a bouncing key drops one piece, and quick play that steers is not held up") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  CHECK(drops_after(player, 0));
  CHECK(!drops_after(player, 2));
  CHECK(drops_after(player, 2));
  player.press(left);
  CHECK(drops_after(player, 0));
  player.profile.change([](Settings& settings) { settings.drop_guard = 0; });
  CHECK(drops_after(player, 0));
}

TEST_CASE("new games do not carry a soft drop, and those of earlier releases do") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  CHECK(!player.game().setup().handling.carry_soft_drop);
  const Playback old = verified_playback(source_file("tests/fixtures/format-1/modern.replay"));
  CHECK((old.replay().setup.handling.carry_soft_drop && old.replay().setup.handling.das_cut == 0));
}

TEST_CASE("a game counts down after a pause and a restart, unless that is turned off") {
  for (const bool countdown : {true, false}) {
    const Scratch folder;
    Player player(folder.path());
    player.profile.change([&](Settings& settings) { settings.countdown = countdown; });
    player.start();
    player.pause();
    player.unpause();
    CHECK(player.phase() == (countdown ? Phase::countdown : Phase::playing));
    player.playing().restart();
    CHECK(player.phase() == (countdown ? Phase::countdown : Phase::playing));
  }
}

TEST_CASE("a new control takes no key that an older file had given to another") {
  const SettingsFile file = read_settings("format = 1\n[keys]\nhold = [24]\n", "s");
  CHECK(file.faults.empty());
  CHECK(file.settings.keys.of(Shortcut::undo) == std::vector{42});
}
