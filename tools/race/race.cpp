#include "tools/race/race.hpp"

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/symbols.hpp"
#include "randomizers/support/text.hpp"

namespace drought::race {

const Randomizer& plain_die() {
  static const Randomizer die =
      parse_randomizer("kind = 'weighted'\nweights = { 1 = 1, 2 = 1, 3 = 1, 4 = 1, 5 = 1, 6 = 1 }",
                       "die", die_faces);
  return die;
}

std::optional<Randomizer> find_deck(const std::string& name_or_file) {
  const std::vector<std::string> names{"die", "deck"};
  if (is_file_among(name_or_file, names)) {
    Randomizer dice = load_randomizer(name_or_file, die_faces);
    require_alphabet(dice, die_faces, "dice must deal the faces 1 to 6");
    return dice;
  }
  if (choose_name("--dice", name_or_file, names) == 0) return std::nullopt;
  return parse_randomizer("kind = 'bag'", "deck", die_faces);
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
