#include "game/match/practice.hpp"

#include "game/replay/challenge.hpp"
#include "game/screens/parts/luck_report.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// By ordinary inputs, as a person.
void play_sprint(Player& player, bool hurry, int lines = 40, const Well& well = {}) {
  Setup setup = zen("bag7", 4);
  setup.well = well;
  setup.mode = find_named(modes, "sprint");
  player.play(setup);
  for (int frame = 0; frame < 2; ++frame) player.settle();  // The pace is looked up.
  bot::Pilot pilot({.style = bot::Style::survive});
  while (player.phase() == Phase::playing && player.game().field().lines < lines) {
    pilot.play(player.game(), hurry);
    player.ticks(1);
  }
  player.ticks(1);
  player.settle();
}

}  // namespace

TEST_CASE("an undo makes a game practice, holds it still, and goes back as far as the start") {
  const Scratch folder;
  Player player(folder.path(), for_real("uniform"));
  player.start();
  player.press(Action::hard_drop, 5);
  const std::vector<Symbol> dealt = player.game().queue().dealt().slice();
  for (int placed = 4; placed >= -1; --placed) {
    player.undo();
    CHECK(player.game().field().locked == std::max(placed, 0));
  }
  player.ticks(600);
  CHECK(player.game().ticks() == 0);
  CHECK(player.files(Store::Folder::unfinished).empty());
  player.press(Action::hard_drop, 5);
  CHECK(player.game().queue().dealt().slice() == dealt);
  player.playing().end();
  const Path file = player.files(Store::Folder::replays).at(0);
  CHECK_THAT(file.stem().string(), Contains("_practice"));
  CHECK(verified_playback(file).game().outcome() == player.game().outcome());
  CHECK(player.records().lifetimes.empty());
}

TEST_CASE("a hold is undone by itself, even on the first piece") {
  for (const int placed : {0, 3}) {
    const Scratch folder;
    Player player(folder.path(), for_real());
    player.start();
    player.ticks(1);
    player.press(Action::hard_drop, placed);
    player.press(Action::hold);
    REQUIRE(player.game().field().hold_used);
    player.undo();
    CHECK(player.game().field().locked == placed);
    CHECK(!player.game().field().hold_used);
    CHECK(player.match().can_undo() == (placed > 0));
  }
}

TEST_CASE("a finished game keeps its record and replay when it is undone, and counts once") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  player.start();
  player.press(Action::hard_drop, 5);
  player.playing().end();
  const std::int64_t score = player.game().field().score;
  player.watch(player.game().recording());
  player.screens.pop();
  REQUIRE(player.phase() == Phase::over);
  player.undo();
  player.press(Action::hard_drop, 9);
  player.to_menu();
  CHECK(player.files(Store::Folder::replays).size() == 2);
  CHECK(player.records().bests.at(0).score == score);
  CHECK(player.records().lifetimes.at(0).pieces == 6);
}

TEST_CASE("a chosen seed, the same pieces again and a challenge set no record") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  player.press(Action::hard_drop, 5);
  const Setup challenge = read_challenge(challenge_code(player.game()).value());
  for (const Setup& setup : {same_pieces(player.game()), challenge}) {
    player.play(setup);
    player.press(Action::hard_drop, 5);
  }
  player.to_menu();
  CHECK(player.files(Store::Folder::replays).size() == 3);
  CHECK(!std::filesystem::exists(folder / "records.toml"));
}

TEST_CASE("a restart keeps to the same pieces, even after a resume, until their game has ended") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  player.start();
  player.press(Action::hard_drop, 5);
  player.playing().repeat();
  for (const bool ended : {false, true}) {
    player.sit_out_countdown();
    player.press(Action::hard_drop, 2);
    player.screens.home();
    player.resume(player.files(Store::Folder::unfinished).at(0));
    if (ended) player.playing().end();
    player.playing().restart();
    CHECK((player.game().setup().seed == 4) == !ended);
    CHECK(player.game().setup().counts() == ended);
  }
}

TEST_CASE(
    "a challenge that is switched in practice has no winner, and Try again deals its own pieces") {
  Game theirs(zen("nes", 77));
  drop_pieces(theirs, 9);
  const Scratch folder;
  Player player(folder.path());
  player.play(read_challenge(challenge_code(theirs).value()));
  player.press(Action::hard_drop, 2);
  player.undo();
  player.screens.choose(find_randomizer("bag7"));
  player.press(Action::hard_drop, 15);
  player.playing().end();
  CHECK_THAT(player.screens.page().headline, Contains("points") && !Contains("You "));

  CHECK(player.item("again").help == "The same challenge");
  player.activate("again");
  player.sit_out_countdown();
  player.press(Action::hard_drop, 9);
  CHECK(player.game().queue().dealt() == theirs.queue().dealt());
  CHECK(player.game().setup().rival == theirs.result());
}

TEST_CASE("a challenge that is ended in its countdown is still on offer") {
  const Scratch folder;
  Player player(folder.path());
  open_challenge(player.screens, read_challenge(challenge_code(Game(zen("nes", 77))).value()));
  player.activate("play");
  player.pause();
  player.activate("end");
  CHECK(player.screens.page().title == "A challenge");
}

TEST_CASE("a released replay is taken over with its own pieces, or under another randomizer") {
  for (const char* name : {"modern", "classic"}) {
    Playback original =
        verified_playback(source_file("tests/fixtures/format-1") / (name + std::string(".replay")));
    const std::vector<Symbol> dealt = original.game().queue().dealt().slice();
    for (const bool same : {true, false}) {
      const Scratch folder;
      Player player(folder.path());
      player.watch(original.replay());
      player.replay().seek_piece(3);
      while (player.replay().seeking()) player.ticks(1);
      const std::size_t seen = player.game().queue().dealt().size();
      open_take_over(player.screens, player.replay());
      player.item("pieces").activate();
      player.activate(same ? "same" : "bag14");
      player.activate("play");
      REQUIRE(player.phase() == Phase::playing);
      CHECK(player.game().field().locked == 3);

      Queue queue = player.game().queue();
      while (queue.dealt().size() < dealt.size()) queue.take();
      std::vector<Symbol> expected = dealt;
      if (!same) {
        const auto other =
            deal(find_randomizer("bag14"), queue.segment_at(seen).seed, dealt.size() - seen);
        std::ranges::copy(other, expected.begin() + static_cast<std::ptrdiff_t>(seen));
      }
      CHECK(queue.dealt().slice() == expected);
      player.press(Action::soft_drop, 200);
      player.playing().end();
      CHECK(verified_playback(player.files(Store::Folder::replays).at(0)).game().setup().practice);
    }
  }
}

TEST_CASE("a code puts a game aside, and its challenge cannot be switched, even once resumed") {
  Game theirs(zen("nes", 77));
  drop_pieces(theirs, 9);
  const Scratch folder;
  Player player(folder.path());
  player.start();
  player.press(Action::hard_drop);
  open_text(player.screens, "D1ABC");
  CHECK_THAT(player.told(), Contains("cut short"));
  CHECK(player.phase() == Phase::paused);
  open_text(player.screens, challenge_code(theirs).value());
  CHECK_THAT(player.told(), !Contains("cut short"));
  CHECK(player.files(Store::Folder::unfinished).size() == 1);
  player.activate("play");
  player.sit_out_countdown();
  player.press(Action::hard_drop, 2);
  player.screens.home();
  for (const Path& file : player.files(Store::Folder::unfinished)) {
    if (verified_playback(file).replay().setup.rival) player.resume(file);
  }
  REQUIRE(player.game().setup().rival == theirs.result());
  CHECK(player.choices().randomizer.name() != "nes");
  player.screens.choose_favourite();
  CHECK_THAT(player.told(), Contains("in a challenge"));
  player.playing().restart();
  player.sit_out_countdown();
  player.press(Action::hard_drop, 9);
  CHECK(player.game().queue().dealt() == theirs.queue().dealt());
}

TEST_CASE("a sprint is paced against the splits of the best, and its margin is known at the end") {
  const Scratch folder;
  Player player(folder.path());
  play_sprint(player, false);
  CHECK((player.playing().standing()->best && !player.playing().standing()->before));
  CHECK(!player.screens.stage().view().pace);
  const std::int64_t first = player.game().ticks();
  const auto pace = [&] { return player.screens.stage().view().pace.value(); };
  play_sprint(player, false, 10);
  CHECK(pace() == 0);
  play_sprint(player, true);
  CHECK(pace() == near((player.game().ticks() - first) / 60.0, 1e-9));
  CHECK(player.playing().standing()->before->ticks == first);

  const std::int64_t best = player.game().ticks();
  std::filesystem::remove_all(folder / "replays");
  play_sprint(player, false);
  CHECK(pace() == near((first - best) / 60.0, 1e-9));

  play_sprint(player, false, 10, Well::from_text("XXXXXXXXX.").value());
  CHECK(!player.screens.stage().view().pace);
}

TEST_CASE("the verdict on luck is in plain words, and says when it is sampled") {
  const auto words = [](const Luck& luck) { return luck_text(false, 27, "NES", luck); };
  CHECK(words({0.25, 0.2}) ==
        "Ordinary luck. Your worst I drought was 27. Under NES, 1 game in 4 of this length has one "
        "as long.");
  CHECK_THAT(words({0.001, 0}), StartsWith("Very unlucky.") && Contains("1 game in 1,000"));
  CHECK_THAT(words({0.93, 0.9}),
             StartsWith("Lucky.") && Contains("only 1 game in 10 of this length is this lucky"));
  CHECK_THAT(
      words({1, 1, 20}),
      StartsWith("Lucky.") && Contains("none of 20 sampled games of this length was this lucky"));
  CHECK_THAT(words({1, 0.5, 10'000}),
             Contains("nearly every game") && Contains("10,000 sampled games"));
  CHECK_THAT(words({0, 0, 20}), StartsWith("Unlucky.") && Contains("none of 20 sampled games"));
}

TEST_CASE("the luck report marks the droughts that the screen counted, across a switch") {
  Game game(zen("uniform", 5));
  for (bot::Pilot pilot; game.field().locked < 40; game.tick()) pilot.play(game, false);
  drop_pieces(game, 260);
  const std::uint64_t switched_at = game.queue().dealt().size();
  game.switch_to(find_randomizer("bag7"));
  drop_pieces(game, 2);
  CHECK_THAT(LuckReport(game.snapshot()).verdict(),
             Contains("Under Uniform,"));  // it has yet to deal
  drop_pieces(game, 50);
  const LuckReport report(game.snapshot());
  CHECK(report.droughts.size() == game.telemetry().i_droughts());
  CHECK(report.droughts[report.worst].length == game.telemetry().running().max_drought(i_piece));
  CHECK(report.switches == std::vector<std::uint64_t>{switched_at});
  for (const auto& [start, length] : report.droughts)
    CHECK(std::ranges::count(game.queue().dealt().slice(start, start + length), i_piece) == 0);
  CHECK_THAT(report.verdict(),
             Contains("the same randomizers and switches") && !Contains("sampled"));
}
