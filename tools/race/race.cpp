#include "tools/race/race.hpp"

#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/symbols.hpp"
#include "randomizers/support/text.hpp"
#include "tools/race/walk.hpp"

namespace drought::race {

const Randomizer& plain_die() {
  static const Randomizer die =
      parse_randomizer("kind = 'weighted'\nweights = { 1 = 1, 2 = 1, 3 = 1, 4 = 1, 5 = 1, 6 = 1 }",
                       "die", die_faces);
  return die;
}

std::optional<Randomizer> find_dice(const std::string& name_or_file) {
  const std::vector<std::string> names{"die", "deck"};
  if (is_file_among(name_or_file, names)) {
    Randomizer dice = load_randomizer(name_or_file, die_faces);
    require_alphabet(dice, die_faces, "dice must deal the faces 1 to 6");
    return dice;
  }
  if (choose_name("--dice", name_or_file, names) == 0) return std::nullopt;
  return parse_randomizer("kind = 'bag'", "deck", die_faces);
}

void check(const Race& race) {
  const Board& board = race.board;
  if (race.rules == Rulebook::habr) {
    if (race.players != 2 || race.dice) throw BadInput("Habr rules are for two players and a die");
    if (board.overshoot != Overshoot::win || board.arrows_chain) {
      throw BadInput(
          "Habr rules need a board with overshoot = \"win\" and no arrows_chain; use --rules "
          "table");
    }
  }
  // Dice too rich to follow can at best roll what a die can.
  std::optional<Walk> walk = Walk::of(board, race.dice);
  if (!walk) walk = Walk::of(board, std::nullopt);
  const std::vector<int> blamed = walk->squares_to_blame();
  if (blamed.empty()) return;

  std::vector<std::string> words;
  for (const int square : std::span(blamed).first(std::min<std::size_t>(blamed.size(), 12))) {
    const bool plain = board.squares[square].effect == Effect::none;
    words.push_back(
        fmt::format("{} ({})", square, plain ? "no roll leads on" : board.describe(square)));
  }
  if (words.size() < blamed.size())
    words.push_back(fmt::format("and {} more", blamed.size() - words.size()));
  throw BadInput(fmt::format("{}: a game{} may never end, because of square{} {}",
                             shortened(board.id, 60),
                             race.dice ? " with " + in_quotes(race.dice->name()) : "",
                             blamed.size() > 1 ? "s" : "", joined(words)));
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
