#include "game/bot/pilot.hpp"

#include "game/bot/situation.hpp"
#include "game/match/playback.hpp"
#include "game/match/score_chart.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

Setup bots_game(int rules, int level, const std::string& randomizer, Seed seed = 1) {
  Setup setup = zen(randomizer, seed);
  setup.rules = &rule_sets()[rules];
  setup.level = level;
  setup.previews = std::min(3, setup.rules->max_previews);
  setup.bot = true;
  return setup;
}

struct Flight {
  int on_target = 0;
  int astray = 0;
  /// With nowhere that it could reach.
  int lost = 0;
};

Flight fly(Game& game, bot::Options manner, int pieces, bool hurry = false) {
  bot::Pilot pilot(manner);
  Flight flight;
  const auto judge = [&](const Events& events, const std::optional<bot::Choice>& target) {
    if (events.locks.empty()) return;
    Cells cells = events.locks.front().placed.cells;
    std::ranges::sort(cells);
    if (!target) {
      ++flight.lost;
    } else {
      ++(cells == target->move.cells() ? flight.on_target : flight.astray);
    }
  };
  while (game.field().locked < pieces && !game.over()) {
    const std::optional<bot::Choice> before = pilot.target();
    const Events played = pilot.play(game, hurry);
    judge(played, before);
    judge(game.tick(), pilot.target());
  }
  return flight;
}

}  // namespace

TEST_CASE("at any speed of either rule set, every piece lands where the bot meant it to") {
  for (const auto& [rules, level] :
       {std::pair(0, 1), {0, 12}, {0, 20}, {1, 0}, {1, 18}, {1, 19}, {1, 29}}) {
    for (const bot::Style style : {bot::Style::stack, bot::Style::survive}) {
      Game game(bots_game(rules, level, "nes"));
      const Flight flight = fly(game, {style, 4, {level == 29 ? 30.0 : 12.0}}, 200);
      CAPTURE(rules, level, style, flight.lost);
      CHECK(flight.astray == 0);
      CHECK(flight.on_target > 190);
      CHECK_NOTHROW(verified_playback(replay_text(game.recording()), "bot"));
    }
  }
}

TEST_CASE("from classic level 18 the bot scores a million points in 230 lines") {
  for (Seed seed = 1; seed <= 2; ++seed) {
    Setup setup = bots_game(1, 18, "nes", seed);
    setup.mode = modes.data();
    Game game(setup);
    for (bot::Pilot pilot; game.field().lines < 230 && !game.over(); game.tick())
      pilot.play(game, false);
    CHECK(!game.over());
    CHECK(game.field().score > 950'000);
  }
}

TEST_CASE("a move that the piece would fall past has no route") {
  Setup setup = bots_game(0, 13, "bag7");
  setup.sequence = pieces_of("II");
  for (int y = 0; y < 10; ++y) setup.well.fill({1, y}, Block::grey);
  Game game(setup);
  game.tick();
  const bot::Choice to_the_wall{false, {&bot::shapes_of(Piece::I)[1], {0, 0}}};
  CHECK(find_route(game, to_the_wall, 1).value().taps.size() == 5);
  CHECK(!find_route(game, to_the_wall, 6));
}

TEST_CASE("the bot keeps the pace that it is given") {
  for (const double pace : bot::Options::paces) {
    Game game(bots_game(0, 1, "bag7"));
    fly(game, {.pace = pace}, 60);
    CHECK(game.pieces_per_second() == Approx(pace).epsilon(0.03));
  }
  Game classic(bots_game(1, 0, "bag7"));
  fly(classic, {.pace = 0.5}, 60);
  CHECK(classic.pieces_per_second() == Approx(0.5).epsilon(0.03));
}

TEST_CASE("the bot's moves owe nothing to pieces that it has not been shown") {
  std::vector<Symbol> pieces = deal(find_randomizer("uniform"), 1, 60);
  const auto well_after_30 = [&] {
    Setup setup = bots_game(0, 1, "bag7");
    setup.sequence = pieces;
    Game game(setup);
    fly(game, {}, 30);
    return bot::board_of(game.field().well).columns();
  };
  const auto usual = well_after_30();
  // The thirtieth was placed with one in hold and three in the queue.
  std::fill(pieces.begin() + 34, pieces.end(), index_of(Piece::S));
  CHECK(well_after_30() == usual);
  std::fill(pieces.begin() + 31, pieces.end(), index_of(Piece::S));
  CHECK(well_after_30() != usual);
}

TEST_CASE(
    "the chart marks a drought from its start once it reaches 13, and never outgrows its room") {
  Setup dry = zen("bag7", 1);
  dry.sequence = pieces_of("OI" + std::string(13, 'T') + "I" + std::string(12, 'T') + "IO");
  Game left(dry);
  Game right(zen("bag7", 1));
  ScoreChart chart;
  const auto dry_ticks = [&](int side) {
    std::int64_t sum = 0;
    for (const ScoreChart::Sample& sample : chart.samples(side)) sum += sample.dry_ticks;
    return sum;
  };
  for (int tick = 1; tick <= 20'000; ++tick) {
    if (tick % 20 == 0) left.tap(Action::hard_drop);
    if (tick == 10'000) right.switch_to(find_randomizer("bag14"));
    left.tick();
    right.tick();
    chart.note(left, right);
  }
  CHECK(right.field().top_outs > 0);
  CHECK(dry_ticks(0) == 13 * 20);
  CHECK(chart.samples(0).size() < chart.samples(1).size());
  CHECK(chart.samples(1).size() <= ScoreChart::most_samples);
  CHECK(chart.samples(0).back().score == left.field().score);
  CHECK(std::ranges::count(chart.samples(1), true, &ScoreChart::Sample::switched) == 1);
}
