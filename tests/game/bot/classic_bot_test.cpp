#include <hwy/targets.h>

#include "game/bot/modern_reach.hpp"
#include "game/match/seen_odds.hpp"
#include "game/review/played_game.hpp"
#include "tests/game/review/players.hpp"
#include "tests/support.hpp"
#include "tools/bench/plain_planner.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Returns the turns of a careless player, whose wells have holes and overhangs.
review::PlayedGame rough_game(int level, const char* randomizer, Seed seed) {
  return review::played_game(
      played(marathon("classic", level, randomizer, seed), {.carelessness = 0.15, .lines = 12}));
}

std::vector<bot::Placement> places_in(const Well& well, Piece piece, const bot::Timing& timing) {
  const bot::Board board = bot::board_of(well);
  std::vector<bot::Placement> places;
  bot::ClassicReach(board, piece, timing).landings(bot::spawned(piece, timing)).list(places);
  return places;
}

/// Makes the taps under the real rules, as the first piece of a game, and returns where it locks.
Cells locked_by(const Well& well, Piece piece, int level, const std::vector<bot::FrameTap>& taps) {
  Scripted source(tetrominoes.name(index_of(piece)));
  ClassicRules rules({.level = level, .well = well}, source);
  rules.begin();
  for (int frame = 0; !rules.over(); ++frame) {
    for (const bot::FrameTap& one : taps) {
      if (one.frame == frame && one.shift != 0)
        tap(rules, one.shift < 0 ? Action::left : Action::right);
      if (one.frame == frame && one.turn != 0)
        tap(rules, one.turn < 0 ? Action::rotate_left : Action::rotate_right);
    }
    if (const Events events = rules.tick(); !events.locks.empty())
      return bot::placement_of(events.locks[0].placed).cells();
  }
  return {};
}

/// Returns the ticks in which a game's piece was shifted or rotated.
std::vector<std::int64_t> tap_ticks(const Replay& replay) {
  std::set<std::int64_t> ticks;
  for (const Move& move : replay.moves) {
    if (move.kind == Move::Kind::press && move.value != static_cast<int>(Action::soft_drop))
      ticks.insert(move.tick);
  }
  return {ticks.begin(), ticks.end()};
}

}  // namespace

TEST_CASE("an upright I gets over as high a stack as its taps and gravity allow") {
  const auto highest_passed = [](double taps, int level) {
    Well well;
    for (int height = 0;; ++height) {
      const bot::Placement at_the_wall{&bot::shapes_of(Piece::I)[1], {0, 0}};
      if (std::ranges::count(places_in(well, Piece::I, {{taps}, level}), at_the_wall) == 0)
        return height - 1;
      well.fill({1, height}, Block::grey);
    }
  };
  // The fifth tap comes in frame 20 at 12 a second, and the I's foot starts 18 rows up.
  CHECK(highest_passed(12, 18) == 18 - 20 / 3);
  CHECK(highest_passed(12, 19) == 18 - 20 / 2);
  CHECK(highest_passed(10, 19) == 18 - 24 / 2);
  CHECK(highest_passed(30, 29) == 18 - 8);
  CHECK(highest_passed(12, 29) == -1);
}

TEST_CASE("tucks and spins are found") {
  const bot::Timing timing({}, 18);
  const auto has = [](const std::vector<bot::Placement>& places, Piece piece, const Cells& cells) {
    return std::ranges::count(places, bot::placement_of({piece, cells})) == 1;
  };
  const Well ledge = well_of({"##........", "..........", ".........."});
  CHECK(has(places_in(ledge, Piece::O, timing), Piece::O, {{{1, 0}, {2, 0}, {1, 1}, {2, 1}}}));
  // A second tap would come too late.
  const Cells deep{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
  CHECK(!has(places_in(ledge, Piece::O, timing), Piece::O, deep));
  CHECK(has(places_in(ledge, Piece::O, {{}, 5}), Piece::O, deep));

  const Well slot = well_of({"####......", "###...####", "####.#####"});
  const Cells spun{{{3, 1}, {4, 1}, {5, 1}, {4, 0}}};
  CHECK(has(places_in(slot, Piece::T, timing), Piece::T, spun));
  CHECK(has(bot::modern_places(slot, Piece::T, 0), Piece::T, spun));
}

TEST_CASE("at 20G a modern piece cannot climb a wall") {
  Well well;
  for (int y = 0; y < 8; ++y) well.fill({1, y}, Block::grey);
  const bot::Placement behind{&bot::shapes_of(Piece::I)[1], {0, 0}};
  CHECK(std::ranges::count(bot::modern_places(well, Piece::I, 0.1), behind) == 1);
  CHECK(std::ranges::count(bot::modern_places(well, Piece::I, 20), behind) == 0);
}

TEST_CASE("every place that is found can be reached under the real rules, and none is missed") {
  const auto [taps, level] =
      GENERATE(std::pair(12.0, 18), std::pair(11.0, 19), std::pair(30.0, 29), std::pair(3.0, 9));
  const bot::Timing timing({taps}, level);
  int tucked = 0;
  for (const review::Turn& turn : rough_game(10, "nes", level).turns) {
    const auto piece = static_cast<Piece>(turn.placed % piece_kinds);
    const bot::Board board = bot::board_of(*turn.well, bot::valued_height);
    const bench::PlainWell plain(board);
    REQUIRE(places_in(*turn.well, piece, timing) ==
            bench::PlainFall(plain, timing, bot::spawned(piece, timing)).landings());
    bot::ClassicReach reach(board, piece, timing);
    const bot::Falling first = bot::spawned(piece, timing, true);
    std::vector<bot::Placement> places;
    reach.landings(first).list(places);
    for (const bot::Placement& place : places) {
      REQUIRE(locked_by(*turn.well, piece, level, reach.taps_to(first, place)) == place.cells());
      tucked += turn.well->fits(shifted(place.cells(), {0, 1})) ? 0 : 1;
    }
  }
  CHECK(tucked > 0);
}

TEST_CASE("the classic bot makes the same moves as its plain twin, on every instruction set") {
  const auto [level, randomizer] = GENERATE(std::pair(18, "nes"), std::pair(19, "bag7"));
  const review::PlayedGame game = rough_game(level, randomizer, 3);
  REQUIRE(game.turns.size() > 25);
  for (const bench::ClassicPuzzle& puzzle : bench::puzzles_in(game, 1)) {
    const std::optional<bot::Placement> expected = bench::PlainPlanner(puzzle).best();
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      const std::optional<bot::Placement> found = puzzle.solved();
      hwy::SetSupportedTargetsForTest(0);
      CAPTURE(hwy::TargetName(target));
      REQUIRE(found == expected);
    }
  }
}

TEST_CASE("the classic bot keeps to its tap rate") {
  for (const double taps : {2.0, 11.0, 12.0, 30.0}) {
    const std::vector<std::int64_t> ticks = tap_ticks(played(
        marathon("classic", 12, "nes", 1), {.bot = {.pace = 4, .limits = {taps}}, .lines = 20}));
    CAPTURE(taps);
    REQUIRE(ticks.size() > 20);
    for (std::size_t apart = 1; apart <= 4; ++apart) {
      for (std::size_t i = apart; i < ticks.size(); ++i)
        REQUIRE(ticks[i] - ticks[i - apart] >= static_cast<int>(apart * 60 / taps));
    }
  }
}

TEST_CASE("the classic bot makes no use of a preview until it has had time to react") {
  const review::PlayedGame game = rough_game(18, "nes", 5);
  const bot::Timing timing({}, 18);
  int adjusted = 0;
  for (const review::Turn& turn : game.turns) {
    const auto piece = static_cast<Piece>(game.dealt.pieces[turn.dealt_as]);
    std::set<std::tuple<int, Cell, int>> openings;
    std::set<Cells> moves;
    for (int next = 0; next < piece_kinds; ++next) {
      const bot::Sight sight{{bot::board_of(*turn.well, bot::valued_height)},
                             {piece, static_cast<Piece>(next)}};
      bot::Decision decision({timing}, sight, timing, bot::spawned(piece, timing));
      if (!decision.best()) continue;
      const bot::Falling opening = decision.opening().value();
      openings.insert({opening.pose.turns, opening.pose.pivot, opening.next_tap});
      moves.insert(decision.best()->move.cells());
      bot::ClassicReach reach(sight.position.board, piece, timing);
      for (const bot::FrameTap& late : reach.taps_to(opening, decision.best()->move))
        REQUIRE(late.frame >= 21);
    }
    REQUIRE(openings.size() <= 1);
    adjusted += moves.size() > 1 ? 1 : 0;
  }
  CHECK(adjusted > 3);
}

TEST_CASE("the odds that the bot is given follow the bag, and start afresh at a switch") {
  Game game(marathon("classic", 0, "bag7", 1));
  const auto deal_up_to = [&](std::size_t shown) {
    while (game.queue().dealt().size() < shown) game.tick();
  };
  deal_up_to(6);
  const std::vector<Symbol> bag = deal(find_randomizer("bag7"), 1, 7);
  CHECK(game.odds().first.first[bag[5]] == Approx(0.5));
  CHECK(game.odds().second.first[bag[6]] == Approx(1));
  CHECK(game.odds().second.second[bag[6]][0] == Approx(1.0 / 7));
  game.switch_to(find_randomizer("bag14"));
  deal_up_to(7);
  CHECK(game.odds().first.first[bag[5]] == Approx(1.0 / 7));
  CHECK(game.odds().second.first[game.queue().dealt().back()] == Approx(1.0 / 13));
}

TEST_CASE("the bot can follow the odds of every built-in randomizer") {
  for (const Randomizer& randomizer : find_randomizers("all")) {
    SeenOdds odds(HUGE_VAL);
    Dealt dealt{deal(randomizer, 1, 40)};
    dealt.segments.push_back({randomizer});
    odds.follow(dealt, 40);
    CAPTURE(randomizer.name());
    CHECK(odds.known());
    CHECK(odds.impossible() == 0);
    const bot::Chances& next = odds.of_unseen().first;
    CHECK(std::reduce(next.begin(), next.end()) == Approx(1));
    if (randomizer.name() == "tetrisgym") CHECK(std::ranges::max(next) < 0.2);
  }
}

TEST_CASE("training a network gives the same weights on any number of threads") {
  const std::string train = "drought-tune --network classic --generations 1 --threads ";
  const Ran alone = run(train + "1");
  REQUIRE(alone.status == 0);
  CHECK(std::ranges::count(alone.out, '\n') == 1 + bot::ValueNetwork::weight_count / 32);
  CHECK(alone.out == run(train + "3").out);
  CHECK(alone.out != run(train + "3 --seed 2").out);
}
