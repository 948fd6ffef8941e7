#include <fmt/format.h>

#include "tests/game/match/versus_players.hpp"
#include "tests/support.hpp"
#include "tools/jobs/job.hpp"
#include "tools/studies/bot_study.hpp"

using namespace drought;
using namespace drought::test;

namespace {

studies::BotStudy digging(int rows, std::uint64_t games) {
  return {.height = Well::visible,
          .games = games,
          .max_lines = 10'000,
          .seed = 1,
          .previews = 5,
          .hold = true,
          .dig = {{rows, find_randomizer("holes-no-repeat")}}};
}

struct Bouts {
  int won = 0;
  int lost = 0;
  double seconds = 0;
  double attack = 0;
};

/// Returns how the right-hand well fares. Each function gives a side's options for a seed.
Bouts bouts_of(int games, const std::function<bot::Options(Seed)>& left, int right_level,
               const char* left_randomizer = "bag7") {
  std::vector<Bouts> each(games);
  jobs::for_each_unit(games, 2, [&](std::uint64_t seed) {
    Setup setup = setup_of("versus-1", seed, left_randomizer);
    Game game(setup);
    fight(game, left(seed + 1000), bot::opponent_at(right_level, seed + 1));
    each[seed] = {game.topped_out() ? 1 : 0, game.opponent()->topped_out() ? 1 : 0, game.seconds(),
                  static_cast<double>(game.opponent()->garbage()->attacked())};
  });
  Bouts all;
  for (const Bouts& one : each)
    all = {all.won + one.won, all.lost + one.lost, all.seconds + one.seconds,
           all.attack + one.attack};
  return all;
}

auto at_level(int level) {
  return [level](Seed seed) { return bot::opponent_at(level, seed); };
}

/// A beginner is slow, looks at no preview, never holds, and overlooks a fifth of the moves.
bot::Options beginner(Seed seed) {
  return {.pace = 0.5, .previews = 0, .holds = false, .overlooks = 20, .seed = seed};
}

}  // namespace

TEST_CASE("the digging bot clears 100 rows in at most 260 pieces") {
  const studies::BotTotals totals =
      studies::run_study(digging(100, 3), find_randomizer("bag7"), {});
  REQUIRE(totals.digs.games() == 3);
  CHECK(totals.digs.mean().value < 260);
}

TEST_CASE("the bot digs in the game with the very moves that it makes in the lab") {
  Setup setup = setup_of("dig-18", 1);
  setup.previews = 5;
  setup.holes = {find_randomizer("holes-no-repeat")};
  Game game(setup);
  for (bot::Pilot pilot; !game.over(); game.tick()) pilot.play(game, true);
  const studies::BotGame studied = studies::play_game(digging(18, 1), setup.randomizer, 0).value();
  CHECK(studied.dug_out);
  CHECK(std::cmp_equal(studied.pieces, game.field().locked));
  CHECK(std::cmp_equal(studied.lines, game.field().lines));
}

TEST_CASE("a beginner beats the first level of versus, and each level beats the one below") {
  CHECK(bouts_of(10, beginner, 1).lost >= 7);
  Game idle(setup_of("versus-1", 1));
  fight(idle, std::nullopt, bot::opponent_at(1, 1));
  CHECK(idle.topped_out());
  for (int level = 2; level <= 5; ++level) {
    CAPTURE(level);
    CHECK(bouts_of(4, at_level(level - 1), level).won >= 3);
  }
}

TEST_CASE("under attack, the bot digs the garbage out") {
  Game game(setup_of("versus-4", 1));
  fight(game, bot::opponent_at(3, 1), bot::opponent_at(4, 1), 90);
  CHECK(!game.opponent()->topped_out());
  CHECK(game.opponent()->field().dug > game.opponent()->field().garbage);
}

TEST_CASE("the levels of versus, as docs/garbage.md has them",
          "[.][calibration][garbage-calibration]") {
  constexpr int games = 200;
  for (int level = 1; level <= 5; ++level) {
    const Bouts below =
        level == 1 ? bouts_of(games, beginner, 1) : bouts_of(games, at_level(level - 1), level);
    const Bouts against_dice = bouts_of(games, at_level(level), level, "uniform");
    fmt::print(
        "Level {}: {:.0f} rows a minute. Against the level below: {} to {}, in {:.0f} s. With a "
        "bag against a die: {} to {}.\n",
        level, 60 * below.attack / below.seconds, below.won, below.lost, below.seconds / games,
        against_dice.won, against_dice.lost);
    CHECK((level == 1 ? below.lost : below.won) > 0.75 * games);
  }
}

TEST_CASE("the luck of a dig, as docs/garbage.md has it", "[.][calibration][garbage-calibration]") {
  constexpr std::size_t side = 30;
  for (const int rows : {10, 100}) {
    studies::BotStudy study = digging(rows, 1);
    study.dig->holes = find_randomizer("holes-jstris");
    std::array<std::array<double, side>, side> pieces{};
    jobs::for_each_unit(side * side, 2, [&](std::uint64_t cell) {
      const Seed pieces_seed = cell / side;
      const Seed holes_seed = 1000 + cell % side;
      pieces[cell / side][cell % side] = static_cast<double>(
          studies::play_game_from(study, find_randomizer("bag7"), pieces_seed, holes_seed)->pieces);
    });
    // Two digs that share only their holes have the covariance that the holes account for.
    double mean = 0;
    for (std::size_t cell = 0; cell < side * side; ++cell)
      mean += pieces[cell / side][cell % side] / (side * side);
    double variance = 0;
    double by_pieces = 0;
    double by_holes = 0;
    for (std::size_t cell = 0; cell < side * side; ++cell) {
      const double own = pieces[cell / side][cell % side] - mean;
      variance += own * own;
      for (std::size_t other = 0; other < side; ++other) {
        if (other != cell % side)
          by_pieces += own * (pieces[cell / side][other] - mean) / (side - 1);
        if (other != cell / side)
          by_holes += own * (pieces[other][cell % side] - mean) / (side - 1);
      }
    }
    fmt::print(
        "{} rows: the holes alone account for {:.0f} % of the variance, and the pieces alone for "
        "{:.0f} %.\n",
        rows, 100 * by_holes / variance, 100 * by_pieces / variance);
    CHECK(by_holes + by_pieces < variance);
  }
}
