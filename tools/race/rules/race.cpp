#include "tools/race/rules/race.hpp"

#include "randomizers/catalogue/catalogue.hpp"

namespace drought::race {

const Randomizer& plain_die() {
  static const Randomizer die =
      parse_randomizer("kind = 'weighted'\nweights = { 1 = 1, 2 = 1, 3 = 1, 4 = 1, 5 = 1, 6 = 1 }",
                       "die", die_faces);
  return die;
}

Randomizer plain_deck() { return parse_randomizer("kind = 'bag'", "deck", die_faces); }

std::string Race::dice_name() const {
  if (!deck) return board.dice == Dice() ? "die" : board.dice.notation();
  return board.dice.count == 1 ? deck->name()
                               : std::to_string(board.dice.count) + " from " + deck->name();
}

std::uint64_t Summary::rounds_quantile(double share) const {
  std::size_t length = 0;
  for (double within = 0; length + 1 < rounds.size(); ++length) {
    within += rounds[length];
    if (within >= share - 1e-12) break;
  }
  return length;
}

}  // namespace drought::race
