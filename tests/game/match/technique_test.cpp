#include "game/bot/pilot.hpp"
#include "game/rules/finesse.hpp"
#include "game/rules/srs.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;
using enum Action;

namespace {

/// From the left wall to the right.
std::vector<int> fewest_by_column(Piece piece, int turns) {
  const Cells shape = outline(srs::Pose{piece, turns}.cells());
  std::vector<int> fewest;
  for (int x = 0; Well().fits(shifted(shape, {x, 0})); ++x)
    fewest.push_back(fewest_presses(shifted(shape, {x, 0})));
  return fewest;
}

}  // namespace

TEST_CASE("the fewest presses are those of two-step finesse") {
  CHECK(fewest_by_column(Piece::O, 0) == std::vector{1, 2, 2, 1, 0, 1, 2, 2, 1});
  CHECK(fewest_by_column(Piece::I, 0) == std::vector{1, 2, 1, 0, 1, 2, 1});
  CHECK(fewest_by_column(Piece::I, 1) == std::vector{2, 2, 2, 2, 1, 1, 2, 2, 2, 2});
  CHECK(fewest_by_column(Piece::T, 2) == std::vector{3, 4, 3, 2, 3, 4, 4, 3});
}

TEST_CASE("a finesse fault is a press too many, unless the piece was held or soft-dropped") {
  Setup setup = zen("bag7", 1);
  setup.sequence = pieces_of("OOTTT");
  Game game(setup);
  const auto faults_after = [&](std::initializer_list<Action> actions) {
    for (const Action action : actions) tap(game, action);
    return game.technique().finesse_faults();
  };
  CHECK(faults_after({left, left, left, left, hard_drop}) == 3);
  CHECK(faults_after({left, right, soft_drop, hard_drop}) == 3);
  CHECK(faults_after({left, right, hold, rotate_180, hard_drop}) == 3);
  CHECK(faults_after({rotate_left, rotate_left, rotate_left, hard_drop}) == 5);
  CHECK(game.keys_per_piece() == 18.0 / 4);
}

TEST_CASE("a sprint has a split for each of its lines, under either rule set") {
  for (const RuleSet& rules : rule_sets()) {
    Game game({.randomizer = find_randomizer("bag7"),
               .rules = &rules,
               .mode = find_named(modes, "sprint"),
               .previews = 1});
    for (bot::Pilot pilot; !game.over(); game.tick()) pilot.play(game, false);
    const std::vector<std::int64_t>& splits = game.technique().splits();
    REQUIRE(splits.size() == 40);
    CHECK(std::ranges::is_sorted(splits));
    CHECK(splits.back() == game.ticks());
  }
}
