#include "tools/race/board.hpp"

#include <fmt/format.h>

#include <array>

namespace drought::race {

std::string effect_name(Effect effect) {
  return std::array{"none", "roll_again", "roll_back", "skip", "restart", "instant_win", "arrow"}
      [static_cast<int>(effect)];
}

std::vector<int> Board::special_squares() const {
  std::vector<int> special;
  for (int number = 0; number < finish(); ++number) {
    if (squares[number].effect != Effect::none) special.push_back(number);
  }
  return special;
}

std::string Board::describe(int square) const {
  if (squares[square].effect == Effect::arrow)
    return fmt::format("arrow to {}", squares[square].head);
  return effect_name(squares[square].effect);
}

}  // namespace drought::race
