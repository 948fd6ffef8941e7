#include <cmath>

#include "game/bot/pilot.hpp"
#include "game/match/cost_limits.hpp"
#include "game/match/playback.hpp"
#include "game/match/replay_player.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/remedy.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Mashes keys, switches to a user's own file and changes the handling.
Replay eventful(const RuleSet& rules) {
  Setup setup = zen("bag7", 77);
  setup.rules = &rules;
  setup.previews = 1;
  setup.level = 12;
  Game game(setup);
  RandomBits random(1);
  for (int tick = 0; tick < 3000; ++tick) {
    if (tick == 700) game.switch_to(define("kind = \"bag\"\r\npieces = 'IIJLOSTZ' # \"mine\"\r\n"));
    if (tick == 1500) game.set_handling({.das = 3, .arr = 0});
    if (tick == 2000) game.switch_to(find_randomizer("optimal"));
    while (random.below(3) == 0)
      game.apply({static_cast<Action>(random.below(action_count)), random.below(2) == 0});
    game.tick();
  }
  tap(game, Action::hard_drop);
  game.quit();
  return game.recording();
}

void play_by_bot(Game& game, std::int64_t ticks, bool hurry) {
  bot::Pilot pilot;
  while (!game.over() && game.ticks() < ticks) {
    pilot.play(game, hurry);
    game.tick();
  }
}

}  // namespace

TEST_CASE("a replay needs nothing but itself, under either rule set") {
  for (const RuleSet& rules : rule_sets()) {
    const Replay replay = eventful(rules);
    const std::string text = replay_text(replay);
    for (const std::string& saved : {text, replaced(text, "\n", "\r\n"), "\xEF\xBB\xBF" + text}) {
      Playback playback(parse_replay(saved, "a.replay"));
      verify(playback, "a.replay");
      CHECK(playback.game().outcome() == replay.outcome);
      CHECK(playback.game().queue().segments().size() == 3);
      CHECK(replay_text(playback.game().recording()) == text);
    }
  }
}

TEST_CASE("the steps of a game report every lock, and those of its replay the same ones") {
  for (const RuleSet& rules : rule_sets()) {
    Game game({.randomizer = find_randomizer("bag7"), .rules = &rules, .level = 9, .previews = 1});
    Events played;
    for (bot::Pilot pilot({.style = bot::Style::survive});
         game.field().locked < 60 && !game.over();) {
      played += pilot.play(game, true);
      played += game.tick();
    }
    CHECK(std::ssize(played.locks) == 60);
    CHECK((played.shifted && played.turned && !played.held));

    Events replayed;
    for (Playback playback(game.recording()); !playback.finished();) replayed += playback.step();
    const auto cells = [](const Lock& lock) { return lock.placed.cells; };
    CHECK(std::ranges::equal(played.locks, replayed.locks, {}, cells, cells));
  }
}

TEST_CASE("a replay's first step makes the moves that came before any tick") {
  Game game(zen("bag7", 1));
  drop_pieces(game, 2);
  CHECK(Playback(game.recording()).step().locks.size() == 1);
}

TEST_CASE("a randomizer whose file was given two byte order marks replays") {
  Game game({.randomizer = define("\xEF\xBB\xBF\xEF\xBB\xBFkind = 'bag'")});
  drop_pieces(game, 3);
  CHECK(verified_playback(replay_text(game.recording()), "a").game().field().locked == 3);
}

TEST_CASE("a replay whose randomizer's name changes direction verifies, and is shown safely") {
  const Randomizer mine = define("kind = 'bag'\nname = \"a\\u202Eb\"");
  Randomizer::Info as_released = mine.info();
  as_released.name = {'a', '\xE2', '\x80', '\xAE', 'b'};
  Game game({.randomizer = Randomizer(as_released, mine.recipe())});
  drop_pieces(game, 3);
  CHECK(verified_playback(replay_text(game.recording()), "a").game().setup().randomizer.name() ==
        "a?b");
}

TEST_CASE("a replay whose randomizer has a huge name verifies, and the name is shortened") {
  const std::string name(100'000, 'n');
  const Randomizer mine = define("kind = 'bag'\nname = '" + name + "'");
  Randomizer::Info as_released = mine.info();
  as_released.name = name;
  Game game({.randomizer = Randomizer(as_released, mine.recipe())});
  drop_pieces(game, 3);
  CHECK(verified_playback(replay_text(game.recording()), "a")
            .game()
            .setup()
            .randomizer.name()
            .size() == Randomizer::max_name);
}

TEST_CASE("seeking back and forth comes to the same game, which stays on show until then") {
  ReplayPlayer player(eventful(rule_sets()[0]));
  const auto seek = [&](double seconds) {
    for (player.seek(seconds); player.seeking();) player.advance(1);
    return player.game().outcome();
  };
  const Outcome first = seek(15);
  const Outcome later = seek(25);
  player.seek(-25);
  CHECK(player.seek_progress() > 0.5);  // It has not gone back to the start.
  player.cancel_seek();
  CHECK(player.game().outcome() == later);
  CHECK(seek(-25) == first);
}

TEST_CASE("a replay steps by the piece, both ways and under either rule set") {
  for (const RuleSet& rules : rule_sets()) {
    ReplayPlayer player(eventful(rules));
    const auto step = [&](int pieces) {
      for (player.seek_piece(pieces); player.seeking();) player.advance(1);
      return player.game().outcome();
    };
    std::vector<Outcome> starts{step(-1)};
    for (int placed = 1; placed <= 8; ++placed) {
      starts.push_back(step(1));
      CHECK((player.game().field().locked == placed && player.game().field().active));
    }
    for (int placed = 7; placed >= 0; --placed) CHECK(step(-1) == starts[placed]);
    CHECK(player.paused());
  }
}

TEST_CASE("however many moves share a tick, a step makes only a few") {
  Game game(zen("bag7", 1));
  for (int i = 0; i < 1000; ++i) tap(game, Action::hard_drop);
  game.quit();
  Playback playback(game.recording());
  CHECK(playback.step().locks.size() <= 32);
  CHECK(!playback.finished());
  CHECK_NOTHROW(verify(playback, "a"));
}

TEST_CASE("a truncated, altered or newer replay is refused with the cause") {
  Replay replay = eventful(rule_sets()[0]);
  const std::string text = replay_text(replay);
  for (std::size_t length = 20; length + 1 < text.size(); length += 97) {
    CHECK_THROWS_WITH(parse_replay(text.substr(0, length), "a"), Contains("a is truncated"));
  }
  for (const auto& [from, to] : {std::pair("seed = \"77\"", "seed = \"78\""),
                                 {"score = ", "score = 1"},
                                 {"format = 5", "format = 2"},
                                 {"practice = false", "practice = true"},
                                 {"das_cut = 0", "das_cut = 1"},
                                 {"rules_revision = 1", ""},
                                 {"das = 3", "das = 4"},
                                 {"IIJ", "IJJ"},
                                 {"[0]", "[9]"},
                                 {"(0)", "?"},
                                 {"bot = false", "bot = true"}}) {
    CHECK_THROWS_WITH(parse_replay(replaced(text, from, to), "a"), Contains("altered"));
  }
  for (const auto& [from, to] : {std::pair("format = 5", "format = 999"),
                                 {"rules_revision = 1", "rules_revision = 2"},
                                 {R"(definition = ")", R"(definition = "format = 2\n)"}}) {
    CHECK_THROWS_AS(parse_replay(replaced(text, from, to), "a"), NewerFormat);
  }
  const std::string old = read(source_file("tests/fixtures/format-1/modern.replay"));
  CHECK_THROWS_WITH(parse_replay(replaced(old, "\nmode =", "\nrules_revision = 9\nmode ="), "a"),
                    Contains("unknown key 'rules_revision'"));
  CHECK_THROWS_WITH(parse_replay("IJLOSTZ", "a"), Contains("not a Drought replay"));
  ++replay.outcome.score;
  CHECK_THROWS_WITH(verified_playback(replay_text(replay), "a"),
                    Contains("does not play out as recorded"));
}

TEST_CASE("replays of every released format still verify, under the rules they were played by") {
  for (const std::string name : {"modern", "classic"}) {
    const auto fixture = [&](const std::string& format) {
      return source_file("tests/fixtures") / format / (name + ".replay");
    };
    for (const char* format : {"format-1", "format-2"}) {
      Playback playback = verified_playback(fixture(format));
      const Game& game = playback.game();
      CHECK(game.setup().rules->name == name);
      CHECK(game.setup().rules->revision == 1);
      CHECK(game.field().lines > 0);
      CHECK(game.queue().segments().size() > 1);
      CHECK(game.outcome() == verified_playback(fixture("format-2")).game().outcome());
      CHECK(verified_playback(replay_text(game.recording()), "a").game().outcome() ==
            game.outcome());
    }
  }
}

TEST_CASE("a replay of format 3 keeps its plan, its rival and its handling") {
  const Path fixture = source_file("tests/fixtures/format-3/practice.replay");
  Playback playback = verified_playback(fixture);
  const Setup& setup = playback.game().setup();
  CHECK((setup.practice && setup.rival->score == 3718 && setup.handling.das_cut == 3));
  CHECK(playback.game().queue().segments().size() == 3);
  for (const auto& [from, to] : {std::pair("[19, 1]", "[18, 1]"),
                                 {"[19, 1]", "[14, 1]"},
                                 {"[19, 1]", "[19, 2]"},
                                 {"[19, 1]", "[19]"},
                                 {"score = 3718", "score = 3717"}}) {
    CHECK_THROWS_WITH(parse_replay(replaced(read(fixture), from, to), "a"), Contains("altered"));
  }
}

TEST_CASE("the same classic moves score by the revision that their replay names") {
  Playback released = verified_playback(source_file("tests/fixtures/format-1/classic.replay"));
  Replay replay = released.game().recording();
  replay.setup.rules = find_named(rule_sets(), "classic");
  Playback today(replay);
  while (!today.finished()) today.step();
  CHECK(today.game().field().lines == released.game().field().lines);
  CHECK(today.game().field().score < released.game().field().score);
  const Path fixture = source_file("tests/fixtures/format-2/classic-revision-2.replay");
  CHECK(verified_playback(fixture).game().outcome() == today.game().outcome());
}

TEST_CASE("in classic zen a top-out leaves the well clear, except in the replays of revision 2") {
  const auto lowest_row_after = [](const std::string& revision) {
    Playback played = verified_playback(
        source_file("tests/fixtures/format-4/classic-zen-revision-" + revision + ".replay"));
    Game game(played.game().setup());
    int most = 0;
    for (; game.field().well.filled_cells() >= most; game.tick())
      most = game.field().well.filled_cells();
    for (const std::int64_t next = game.field().locked + 1; game.field().locked < next;)
      game.tick();
    int row = 0;
    while (game.field().well.row(row) == 0) ++row;
    return row;
  };
  CHECK(lowest_row_after("3") == 0);
  CHECK(lowest_row_after("2") == Well::visible - 2);
}

TEST_CASE("each mode ends as it says") {
  const auto played = [](int mode) {
    auto game = std::make_unique<Game>(
        Setup{.randomizer = find_randomizer("bag7"), .seed = 1, .mode = &modes[mode]});
    play_by_bot(*game, 20'000, false);
    return game;
  };
  const auto marathon = played(0);
  CHECK(marathon->field().ending == Ending::goal);
  CHECK(marathon->field().lines / 10 == 15);
  const auto sprint = played(1);
  CHECK(sprint->field().ending == Ending::goal);
  CHECK(sprint->field().lines / 4 == 10);
  CHECK(sprint->field().level == 1);
  const auto ultra = played(2);
  CHECK(ultra->field().ending == Ending::time_up);
  CHECK(clock_text(ultra->seconds()) == "2:00.00");
  Game endless(zen("uniform", 1));
  drop_pieces(endless, 200);
  CHECK(!endless.over());
}

TEST_CASE("the bot plays either rule set through ordinary inputs, and replays exactly") {
  for (const RuleSet& rules : rule_sets()) {
    for (const bool hurry : {false, true}) {
      Game game({.randomizer = find_randomizer("nes"),
                 .seed = 5,
                 .rules = &rules,
                 .level = 9,
                 .previews = 1,
                 .bot = true});
      play_by_bot(game, 12'000, hurry);
      CHECK(game.field().lines > 50);
      CHECK((!game.over() || game.field().ending == Ending::goal));
      CHECK_NOTHROW(verified_playback(replay_text(game.recording()), "bot"));
    }
  }
}

TEST_CASE("a replay that is mostly tables is refused before they are built") {
  std::string text = "# Drought replay\n";
  while (text.size() < 3 * megabyte) text += "[[switch]]\n";
  CHECK_THROWS_AS(parse_replay(text, "a"), Unreadable);
}

TEST_CASE("a small replay that asks for a huge job is refused as it stands, unless it is trusted") {
  const Path idle = source_file("tests/fixtures/costly/billion-ticks.replay");
  CHECK_THROWS_AS(verified_playback(idle), NeedsSetting);
  CHECK_THROWS_WITH(verified_playback(idle),
                    Contains("days: 193, moves: 0") && Contains("limit of 14 days"));
  const ProgressListener impatient([](const Progress& progress) {
    if (progress.share > 1e-4 && progress.activity == Activity::replaying) throw Cancelled();
  });
  CHECK_THROWS_AS(verified_playback(replay_of_ages(), "a", Trust::any_cost), Cancelled);
  // This one claims no pieces, so its first shows it to be false.
  CHECK_THROWS_AS(verified_playback(idle, Trust::any_cost), Unreadable);
  CHECK_THROWS_WITH(verified_playback(idle, Trust::any_cost), Contains("does not play out"));
}

TEST_CASE("only the randomizers that deal cost a replay anything, and they have a limit") {
  Game game(zen("bag7", 1));
  drop_pieces(game, 3);
  Replay replay = game.recording();
  for (int i = 0; i < 100; ++i) {
    replay.randomizers.push_back(
        define("kind = 'optimal'\nmax_drought = 20\nname = 'o" + std::to_string(i) + "'"));
  }
  CHECK(within_budget(1e7, [&] { verified_playback(replay_text(replay), "a"); }));

  replay.outcome.pieces += 100;
  for (std::uint16_t i = 0; i < 100; ++i) {
    replay.moves.push_back({3, Move::Kind::randomizer, false, i});
    replay.moves.push_back(
        {3, Move::Kind::press, false, static_cast<std::uint16_t>(Action::hard_drop)});
  }
  CHECK_THROWS_WITH(verified_playback(replay_text(replay), "a"),
                    Contains("large randomizers") && !Contains("--trust"));
}

TEST_CASE("a game that takes all the large randomizers it has room for is not refused") {
  Game game(zen("bag7", 1));
  int taken = 0;
  for (;; ++taken) {
    const Randomizer next =
        define("kind = 'optimal'\nmax_drought = 20\nname = 'o" + std::to_string(taken) + "'");
    if (!game.has_room_for(next)) break;
    game.switch_to(next);
    drop_pieces(game, 1);
  }
  CHECK(taken >= 15);
  const Randomizer small = find_randomizer("tgm2");
  small.dealer(0);
  CHECK(game.has_room_for(small));
  game.switch_to(small);
  drop_pieces(game, 1);
  CHECK_NOTHROW(verified_playback(replay_text(game.recording()), "a"));
}

TEST_CASE("no one randomizer is too large for a replay") {
  CHECK(cost_limits::allows_table(HUGE_VAL, 1e9, 0));
  CHECK(!cost_limits::allows_table(1e9, 5e9, 0));
}

TEST_CASE("a replay of format 6 holds its well, which its checksum covers") {
  const std::string text = read(source_file("tests/fixtures/format-6/well.replay"));
  Playback playback = verified_playback(text, "a");
  const Setup& setup = playback.replay().setup;
  CHECK((setup.well.at({0, 0}) == Block::grey && setup.same_pieces && setup.practice));
  CHECK(playback.game().field().lines > 0);
  CHECK(parse_replay(replay_text(playback.replay()), "a").setup.well == setup.well);
  for (const auto& [from, to] : {std::pair("XXXXXXXXX.", "XXXXXXXXI."),
                                 {"XXXXXXXXX.", "XXXXXXXXXX"},
                                 {"XXXXXXXXX.", "XXXXXXXX."},
                                 {"same_pieces = true", "same_pieces = false"},
                                 {"format = 6", "format = 5"}}) {
    CHECK_THROWS_WITH(parse_replay(replaced(text, from, to), "a"), Contains("altered"));
  }
}

TEST_CASE("every replay in a format's folder of fixtures verifies") {
  int replays = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(source_file("tests/fixtures"))) {
    const Path& file = entry.path();
    if (file.extension() != ".replay" ||
        !file.parent_path().filename().string().starts_with("format-"))
      continue;
    CAPTURE(file);
    CHECK_NOTHROW(verified_playback(file));
    ++replays;
  }
  CHECK(replays > 10);
}
