#include "tools/race/rules/race.hpp"

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"

namespace drought::race {

const Randomizer& plain_die() {
  static const Randomizer die =
      parse_randomizer("kind = 'weighted'\nweights = { 1 = 1, 2 = 1, 3 = 1, 4 = 1, 5 = 1, 6 = 1 }",
                       "die", die_faces);
  return die;
}

void choose_dice(Race& race, const std::string& choice) {
  const std::vector<std::string> names{"die", "deck"};
  if (is_file_among(choice, names)) {
    race.deck = load_randomizer(choice, die_faces);
    require_alphabet(*race.deck, die_faces, "dice must deal the faces 1 to 6");
  } else if (Dice::is_notation(choice)) {
    race.board.dice = Dice::parse(choice);
  } else if (choose_name("--dice", choice, std::array<std::string, 3>{"die", "deck", "2d6"}) == 0) {
    race.board.dice = {};
  } else {
    race.deck = parse_randomizer("kind = 'bag'", "deck", die_faces);
  }
}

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
