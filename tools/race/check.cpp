#include "tools/race/check.hpp"

#include <fmt/format.h>

#include "randomizers/support/text.hpp"
#include "tools/race/walk.hpp"

namespace drought::race {

void check(const Race& race) {
  const Board& board = race.board;
  if (race.rules == Rulebook::habr) {
    if (race.players != 2 || race.deck) throw BadInput("Habr rules are for two players and a die");
    if (board.overshoot != Overshoot::win || board.arrows_chain) {
      throw BadInput(
          "Habr rules need a board with overshoot = \"win\" and no arrows_chain; use --rules "
          "table");
    }
  }
  // Dice too rich to follow can at best roll what a die can.
  std::optional<Walk> walk = Walk::of(board, race.deck);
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
                             race.deck ? " with " + in_quotes(race.deck->name()) : "",
                             blamed.size() > 1 ? "s" : "", joined(words)));
}

}  // namespace drought::race
