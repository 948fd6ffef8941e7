#include "game/work/luck.hpp"

#include <cmath>

#include "randomizers/exact/questions.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("the luck of a game with no switch is the lab's answer") {
  const Randomizer nes = find_randomizer("nes");
  const Luck luck = weigh_luck({nes}, {600}, 27);
  CHECK(luck.sampled == 0);
  CHECK(luck.as_long ==
        near(droughts_in_game(*nes.chain(), i_piece, 27, 600).chance_of_any, 1e-12));
  CHECK(luck.longer == near(droughts_in_game(*nes.chain(), i_piece, 28, 600).chance_of_any, 1e-12));
}

TEST_CASE("a drought runs on across a switch") {
  const Randomizer dice = find_randomizer("uniform");
  const Randomizer bag = find_randomizer("bag7");
  // Dice have no memory to lose, in a short game or one long enough for the geometric series.
  CHECK(weigh_luck({dice, dice, dice}, {10, 5, 85}, 20).as_long ==
        near(weigh_luck({dice}, {100}, 20).as_long, 1e-12));
  CHECK(weigh_luck({dice, dice}, {50'000, 30}, 60).as_long ==
        near(weigh_luck({dice}, {50'030}, 60).as_long, 1e-9));
  // Ten pieces without an I, and then the I last in the bag.
  const Luck mixed = weigh_luck({dice, bag}, {10, 70}, 16);
  CHECK(mixed.as_long == near(std::pow(6.0 / 7, 10) / 7, 1e-12));
  CHECK(mixed.longer == 0);
}

TEST_CASE("luck that cannot be solved is sampled, says so, and agrees where it can be checked") {
  const std::vector<Randomizer> three = find_randomizers("bag7,nes,tgm1");
  const Luck exact = weigh_luck(three, {17, 40, 33}, 16);
  const Luck sampled = weigh_luck(three, {17, 40, 33}, 16, 0);
  CHECK(sampled.sampled == 10'000);
  CHECK(sampled.as_long == near(exact.as_long, 0.02));
  CHECK(sampled.longer == near(exact.longer, 0.02));
  CHECK(weigh_luck({find_randomizer("tgm3")}, {100}, 12).sampled > 0);
}
