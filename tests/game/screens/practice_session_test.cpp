#include "game/replay/challenge.hpp"
#include "game/match/practice.hpp"
#include "game/screens/parts/luck_report.hpp"
#include "game/screens/parts/inbox.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// By ordinary inputs, as a person.
void play_sprint(Player& player, bool hurry, int lines = 40) {
  Setup setup = zen("bag7", 4);
  setup.mode = find_named(modes, "sprint");
  player.session.play(setup, false);
  for (int frame = 0; frame < 2; ++frame) player.settle();  // for the pace to be looked up
  bot::Pilot pilot;
  while (player.session.phase() == Phase::playing && player.session.game().field().lines < lines) {
    pilot.play(player.session.game(), hurry);
    player.ticks(1);
  }
  player.ticks(1);
  player.settle();
}

}  // namespace

TEST_CASE("an undo makes a game practice, holds it still, and goes back as far as the start") {
  const Scratch folder;
  Player player(folder.path(), {zen("uniform", 4)});
  player.session.start(false);
  player.press(Action::hard_drop, 5);
  const std::vector<Symbol> dealt = player.session.game().queue().dealt().slice();
  for (int placed = 4; placed >= -1; --placed) {
    player.session.undo();
    CHECK(player.session.game().field().locked == std::max(placed, 0));
  }
  player.ticks(600);
  CHECK(player.session.game().ticks() == 0);
  CHECK(player.files(Store::Folder::unfinished).empty());
  player.press(Action::hard_drop, 5);
  CHECK(player.session.game().queue().dealt().slice() == dealt);
  player.session.end_game();
  const Path file = player.files(Store::Folder::replays).at(0);
  CHECK_THAT(file.stem().string(), Contains("_practice"));
  CHECK(verified_playback(file).game().outcome() == player.session.game().outcome());
  CHECK(player.records().lifetimes.empty());
}

TEST_CASE("a hold is undone by itself, even on the first piece") {
  for (const int placed : {0, 3}) {
    const Scratch folder;
    Player player(folder.path(), {zen("bag7", 4)});
    player.session.start(false);
    player.ticks(1);
    player.press(Action::hard_drop, placed);
    player.press(Action::hold);
    REQUIRE(player.session.game().field().hold_used);
    player.session.undo();
    CHECK(player.session.game().field().locked == placed);
    CHECK(!player.session.game().field().hold_used);
    CHECK(player.session.can_undo() == (placed > 0));
  }
}

TEST_CASE("a finished game keeps its record and replay when it is undone, and counts once") {
  const Scratch folder;
  Player player(folder.path(), {zen("bag7", 4)});
  player.session.start(false);
  player.press(Action::hard_drop, 5);
  player.session.end_game();
  const std::int64_t score = player.session.game().field().score;
  player.session.watch(player.session.game().recording());
  player.session.stop_watching();
  REQUIRE(player.session.phase() == Phase::over);
  player.session.undo();
  player.press(Action::hard_drop, 9);
  player.session.to_menu();
  CHECK(player.files(Store::Folder::replays).size() == 2);
  CHECK(player.records().bests.at(0).score == score);
  CHECK(player.records().lifetimes.at(0).pieces == 6);
}

TEST_CASE("a chosen seed, the same pieces again and a challenge set no record") {
  const Scratch folder;
  Player player(folder.path());
  player.session.start(false);
  player.press(Action::hard_drop, 5);
  const Setup challenge = read_challenge(challenge_code(player.session.game()).value());
  for (const Setup& setup : {same_pieces(player.session.game()), challenge}) {
    player.session.play(setup, false);
    player.press(Action::hard_drop, 5);
  }
  player.session.to_menu();
  CHECK(player.files(Store::Folder::replays).size() == 3);
  CHECK(!std::filesystem::exists(folder / "records.toml"));
}

TEST_CASE("a restart keeps to the same pieces, until their game has ended") {
  const Scratch folder;
  Player player(folder.path(), {zen("bag7", 4)});
  player.session.start(false);
  player.press(Action::hard_drop, 5);
  const Seed seed = player.session.game().setup().seed;
  player.session.repeat();
  for (const bool ended : {false, true}) {
    player.sit_out_countdown();
    player.press(Action::hard_drop, 2);
    if (ended) player.session.end_game();
    player.session.restart();
    CHECK((player.session.game().setup().seed == seed) == !ended);
  }
}

TEST_CASE("a released replay is taken over with its own pieces, or under another randomizer") {
  for (const char* name : {"modern", "classic"}) {
    Playback original =
        verified_playback(source_file("tests/fixtures/format-1") / (name + std::string(".replay")));
    const std::vector<Symbol> dealt = original.game().queue().dealt().slice();
    for (const bool same : {true, false}) {
      const Scratch folder;
      Player player(folder.path());
      player.session.watch(original.replay());
      player.session.viewer()->seek_piece(3);
      while (player.session.viewer()->seeking()) player.ticks(1);
      const std::size_t seen = player.session.game().queue().dealt().size();
      player.session.take_over(same ? std::nullopt : std::optional(find_randomizer("bag14")));
      player.settle();
      REQUIRE(player.session.phase() == Phase::playing);
      CHECK(player.session.game().field().locked == 3);

      Queue queue = player.session.game().queue();
      while (queue.dealt().size() < dealt.size()) queue.take();
      std::vector<Symbol> expected = dealt;
      if (!same) {
        const auto other =
            deal(find_randomizer("bag14"), queue.segment_at(seen).seed, dealt.size() - seen);
        std::ranges::copy(other, expected.begin() + static_cast<std::ptrdiff_t>(seen));
      }
      CHECK(queue.dealt().slice() == expected);
      player.press(Action::soft_drop, 200);
      player.session.end_game();
      CHECK(verified_playback(player.files(Store::Folder::replays).at(0)).game().setup().practice);
    }
  }
}

TEST_CASE("a code puts a game aside, and its challenge cannot be switched, even once resumed") {
  Game theirs(zen("nes", 77));
  drop_pieces(theirs, 9);
  const Scratch folder;
  Player player(folder.path());
  player.session.start(false);
  player.press(Action::hard_drop);
  enter_text("D1ABC", player.session, player.profile);
  CHECK_THAT(player.told(), Contains("cut short"));
  CHECK(player.session.phase() == Phase::paused);
  enter_text(challenge_code(theirs).value(), player.session, player.profile);
  CHECK_THAT(player.told(), !Contains("cut short"));
  CHECK(player.files(Store::Folder::unfinished).size() == 1);
  player.session.play(player.session.offer().value(), false);
  player.press(Action::hard_drop, 2);
  player.session.put_aside();
  for (const Path& file : player.files(Store::Folder::unfinished)) {
    if (verified_playback(file).replay().setup.rival) player.resume(file);
  }
  REQUIRE(player.session.game().setup().rival == theirs.result());
  CHECK(player.session.plan().randomizer.name() != "nes");
  player.session.next_favourite();
  CHECK_THAT(player.told(), Contains("A challenge keeps"));
  player.session.restart();
  player.sit_out_countdown();
  player.press(Action::hard_drop, 9);
  CHECK(player.session.game().queue().dealt() == theirs.queue().dealt());
}

TEST_CASE("a sprint is paced against the splits of the best, and its margin is known at the end") {
  const Scratch folder;
  Player player(folder.path());
  play_sprint(player, false);
  CHECK((player.session.standing()->best && !player.session.standing()->before));
  CHECK(!player.session.pace());
  const std::int64_t first = player.session.game().ticks();
  const auto pace = [&] {
    while (!player.session.pace()) player.settle();
    return *player.session.pace();
  };
  play_sprint(player, false, 10);
  CHECK(pace() == 0);
  play_sprint(player, true);
  CHECK(pace() == near((player.session.game().ticks() - first) / 60.0, 1e-9));
  CHECK(player.session.standing()->before->ticks == first);

  const std::int64_t best = player.session.game().ticks();
  std::filesystem::remove_all(folder / "replays");
  play_sprint(player, false);
  CHECK(pace() == near((first - best) / 60.0, 1e-9));
}

TEST_CASE("the verdict on luck is in plain words, and says when it is sampled") {
  const auto words = [](const Luck& luck) { return luck_text("Your", 27, "NES", luck); };
  CHECK(words({0.25, 0.2}) ==
        "Ordinary luck. Your worst I drought was 27. Under NES, 1 game in 4 of this length has one "
        "as long.");
  CHECK_THAT(words({0.001, 0}), StartsWith("Very unlucky.") && Contains("1 game in 1,000"));
  CHECK_THAT(words({0.93, 0.9}),
             StartsWith("Lucky.") && Contains("1 game in 10 of this length has none longer"));
  CHECK_THAT(words({1, 1, 20}), StartsWith("Lucky.") && Contains("each of 20 sampled games"));
  CHECK_THAT(words({1, 0.5, 10'000}),
             Contains("nearly every game") && Contains("10,000 sampled games"));
  CHECK_THAT(words({0, 0, 20}), StartsWith("Unlucky.") && Contains("none of 20 sampled games"));
}

TEST_CASE("a debrief marks the droughts that the screen counted, across a switch") {
  Game game(zen("uniform", 5));
  drop_pieces(game, 300);
  game.switch_to(find_randomizer("bag7"));
  drop_pieces(game, 2);
  CHECK_THAT(Debrief(game.snapshot()).verdict, Contains("Under Uniform,"));  // it has yet to deal
  drop_pieces(game, 50);
  const Debrief debrief(game.snapshot());
  CHECK(debrief.droughts.size() == game.telemetry().i_droughts());
  CHECK(debrief.droughts[debrief.worst].length == game.telemetry().running().max_drought(i_piece));
  CHECK(debrief.switches == std::vector<std::uint64_t>{304});
  for (const auto& [start, length] : debrief.droughts)
    CHECK(std::ranges::count(game.queue().dealt().slice(start, start + length), i_piece) == 0);
  CHECK_THAT(debrief.verdict,
             Contains("the same randomizers and switches") && !Contains("sampled"));
}
