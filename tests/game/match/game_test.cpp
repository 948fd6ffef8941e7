#include "game/match/tick_clock.hpp"
#include "randomizers/report/json.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("the game deals what the lab deals for the same seed") {
  Game game(zen("bag7", 42));
  drop_pieces(game, 30);
  CHECK(game.queue().taken() == 31);
  CHECK(game.queue().dealt().slice() == deal(find_randomizer("bag7"), 42, 34));
}

TEST_CASE("a switch keeps the queue, and the new randomizer deals from the first unseen piece") {
  Game game(zen("uniform", 1));
  drop_pieces(game, 4);
  game.switch_to(find_randomizer("bag7"));
  const Queue& queue = game.queue();
  CHECK(queue.border_before(8) == Queue::Border::randomizer);
  drop_pieces(game, 20);
  REQUIRE(queue.segments().size() == 2);
  std::vector<Symbol> expected = deal(find_randomizer("uniform"), 1, 8);
  for (const Symbol piece : deal(find_randomizer("bag7"), derive_seed(1, 1), 20))
    expected.push_back(piece);
  CHECK(queue.dealt().slice() == expected);
  CHECK(queue.border_before(15) == Queue::Border::bag);
  CHECK(queue.border_before(14) == Queue::Border::none);
}

TEST_CASE("a randomizer that never dealt leaves no segment, and coming back deals new pieces") {
  Game game(zen("bag7", 1));
  drop_pieces(game, 2);
  game.switch_to(find_randomizer("nes"));
  game.switch_to(find_randomizer("bag7"));
  drop_pieces(game, 10);
  CHECK(game.queue().segments().size() == 1);
  for (const char* name : {"nes", "uniform"}) game.switch_to(find_randomizer(name));
  drop_pieces(game, 10);
  game.switch_to(find_randomizer("bag7"));
  drop_pieces(game, 20);
  const auto played = played_segments(game.queue().history());
  REQUIRE(played.size() == 3);
  CHECK(played[1].segment.name() == "uniform");
  CHECK(tetrominoes.spell(played[2].pieces).substr(0, 14) !=
        tetrominoes.spell(played[0].pieces).substr(0, 14));
  CHECK(game.telemetry().usages().size() == 2);
}

TEST_CASE("under random switching a shown preview never changes, and no 7-bag passes 12") {
  const std::vector<Randomizer> all = find_randomizers("bag7,uniform,pairs");
  for (int previews = 1; previews <= 6; ++previews) {
    Setup setup = zen("bag7", previews);
    setup.previews = previews;
    Game game(setup);
    RandomBits random(previews);
    for (int move = 0; move < 3000; ++move) {
      const std::vector<Symbol> shown = game.queue().dealt().slice();
      if (random.below(15) == 0) game.switch_to(all[random.below(all.size())]);
      tap(game, random.below(4) == 0 ? Action::hold : Action::hard_drop);
      REQUIRE(std::equal(shown.begin(), shown.end(), game.queue().dealt().begin()));
      REQUIRE(game.queue().dealt().size() == game.queue().taken() + previews);
    }
    Tally bags;
    for (const PlayedSegment& played : played_segments(game.queue().history())) {
      if (played.segment.name() == "bag7") bags += played.tally();
    }
    CHECK(bags.pooled().max <= 12);
    CHECK(game.telemetry().usages().front().tally == bags);
    CHECK(game.telemetry().running().pieces() == game.queue().taken());
    CHECK(game.telemetry().running().tally().pooled().max > 12);
  }
}

TEST_CASE("a piece counts as it leaves the queue, whatever hold does") {
  Game game(zen("bag7", 1));
  tap(game, Action::hold);
  drop_pieces(game, 1);
  CHECK(game.telemetry().running().pieces() == 3);
  tap(game, Action::hold);
  CHECK(game.telemetry().running().pieces() == 3);
}

TEST_CASE("clearing the counts leaves the game and the player's counters alone") {
  Game game(zen("bag7", 1));
  drop_pieces(game, 9);
  game.clear_counts();
  CHECK(game.telemetry().usages().empty());
  drop_pieces(game, 5);
  const Json result = Json::parse(telemetry_text(game))["results"].at(0);
  CHECK(result["pieces"] == 5);
  CHECK(result["skipped"] == 10);
  CHECK(result["sequence"] == tetrominoes.spell(deal(find_randomizer("bag7"), 1, 15)).substr(10));
  CHECK(game.telemetry().running().pieces() == 15);
}

TEST_CASE("a recorded sequence is dealt as it stands, with the classic drought figures") {
  Setup setup = zen("bag7", 1);
  setup.sequence = pieces_of("I" + std::string(14, 'O') + "II" + "OOI" + std::string(13, 'T'));
  Game game(setup);
  drop_pieces(game, 16);
  CHECK(game.telemetry().last_i_drought() == 14);
  drop_pieces(game, 16);
  CHECK(!game.over());
  CHECK(game.telemetry().last_i_drought() == 2);
  CHECK(game.telemetry().i_droughts() == 2);
  drop_pieces(game, 1);
  CHECK(game.field().ending == Ending::out_of_pieces);
  CHECK(game.queue().dealt() == setup.sequence);
}

TEST_CASE("a second is 60 ticks at any refresh rate") {
  for (const int hertz : {30, 60, 75, 144, 1000}) {
    TickClock clock;
    std::int64_t ticks = 0;
    for (int frame = 0; frame < 10 * hertz; ++frame)
      ticks += clock.ticks_due(1.0 / hertz, rule_sets()[0]);
    CHECK(ticks == near(600, 1));
  }
}

TEST_CASE("a copy of a log stays as it was while the log grows") {
  Log<int> log;
  std::vector<int> plain;
  std::vector<Log<int>> copies;
  for (int i = 0; i < 10'000; ++i) {
    if (i % 2048 <= 1) copies.push_back(log);
    log.push_back(i);
    plain.push_back(i);
    REQUIRE(log.back() == i);
  }
  CHECK(log.slice() == plain);
  for (const Log<int>& copy : copies) CHECK(copy.slice() == log.slice(0, copy.size()));
  CHECK(copies[0].empty());
  CHECK(copies[4].size() == 4096);
}

TEST_CASE("a snapshot keeps its moment while the game goes on") {
  Game game(zen("bag7", 1));
  drop_pieces(game, 5000);
  const Snapshot snapshot = game.snapshot();
  const Outcome then = game.outcome();
  drop_pieces(game, 5000);
  CHECK(snapshot.outcome() == then);
  CHECK(snapshot.recording().moves.size() == 10'000);
}

TEST_CASE("of very many randomizers, the latest are listed, and always the one in use") {
  Game game(zen("bag7", 1));
  for (const char* name : {"bag7", "nes", "uniform", "tgm1", "nes"}) {
    game.switch_to(find_randomizer(name));
    drop_pieces(game, 10);
  }
  const std::vector<Usage> some = game.telemetry().usages(2);
  REQUIRE(some.size() == 2);
  CHECK(some[0].tally == game.telemetry().usages().at(1).tally);
  CHECK(some[1].source.name() == "tgm1");
}

TEST_CASE("a copy of a game is dealt the same pieces, and leaves the original alone") {
  Game game(zen("nes", 3));
  drop_pieces(game, 10);
  const Outcome before = game.outcome();
  Game copy(game);
  drop_pieces(copy, 50);
  CHECK(game.outcome() == before);
  drop_pieces(game, 50);
  CHECK(game.outcome() == copy.outcome());
}

TEST_CASE("a game's switches, as a plan, deal its pieces again with any number of previews") {
  Game game(zen("bag7", 9));
  for (const char* name : {"nes", "uniform", "nes", "bag7"}) {
    drop_pieces(game, 5);
    game.switch_to(find_randomizer(name));
  }
  Setup setup = game.setup();
  setup.plan = game.queue().whole_plan();  // the last switch has yet to deal
  drop_pieces(game, 20);
  for (setup.previews = 1; setup.previews <= 6; ++setup.previews) {
    Game again(setup);
    drop_pieces(again, 43);
    CHECK(again.queue().dealt().slice(0, 44) == game.queue().dealt().slice());
    CHECK(again.queue().whole_plan() == setup.plan);
  }
}

TEST_CASE("a mode states its own goal") {
  static constexpr Mode blitz{.name = "blitz",
                              .goal = [](const RuleSet&) { return Goal{.seconds = 1}; }};
  Game game({.randomizer = find_randomizer("bag7"), .mode = &blitz});
  wait(game, 100);
  CHECK((game.ticks() == 60 && game.field().ending == Ending::time_up));
}
