#include "tools/plots/board_grid.hpp"

#include <algorithm>
#include <cmath>

#include "randomizers/language/message.hpp"

namespace drought::plots {
namespace {

constexpr int most_cells = 2500;

int columns_for(int cells) {
  return 5 * std::max(2, static_cast<int>(std::lround(std::sqrt(cells) / 5)));
}

bool uses_square_0(const race::Board& board) {
  return board.start == 0 || std::ranges::any_of(board.squares, [&](const race::Square& square) {
           return square.effect == race::Effect::arrow && square.head == 0;
         });
}

}  // namespace

BoardGrid::BoardGrid(const race::Board& board, double width)
    : first_square_(uses_square_0(board) ? 0 : 1),
      per_cell_((board.finish() + most_cells - 1) / most_cells),
      columns_(columns_for(cell_of(board.finish()))),
      rows_((cell_of(board.finish()) + columns_ - 1) / columns_),
      side_(width / columns_) {}

Box BoardGrid::box_of(int square, Point corner) const {
  const int place = cell_of(square) - 1;
  const int row = square == 0 ? -1 : place / columns_;
  const int along = std::max(0, place) % columns_;
  const int column = row % 2 == 1 ? columns_ - 1 - along : along;
  return {corner.x + column * side_, corner.y + (rows_ - 1 - row) * side_, side_ * 0.96,
          side_ * 0.96};
}

std::string square_word(const race::Board& board, int number) {
  using race::Effect;
  // Translators: Each of these words must fit a square, and the printed rules quote them.
  if (number == board.start) return tr_in("on a square", "start");
  if (number == board.finish()) return tr_in("on a square", "finish");
  const race::Square& square = board.squares[number];
  switch (square.effect) {
    case Effect::none: break;
    case Effect::arrow: return tr_in("on a square", "to {square}", std::to_string(square.head));
    case Effect::roll_again: return tr_in("on a square", "again");
    case Effect::roll_back: return tr_in("on a square", "back");
    case Effect::repeat_move: return tr_in("on a square", "repeat");
    case Effect::skip:
      return square.turns == 1 ? tr_in("on a square", "skip")
                               : tr_in("on a square", "skip {turns}", square.turns);
    case Effect::hold: return tr_in("on a square", "hold");
    case Effect::stuck: return tr_in("on a square", "stuck");
    case Effect::restart: return tr_in("on a square", "restart");
    case Effect::instant_win: return tr_in("on a square", "win");
  }
  return {};
}

}  // namespace drought::plots
