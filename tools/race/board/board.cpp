#include "tools/race/board/board.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "randomizers/io/bad_input.hpp"

namespace drought::race {

std::string effect_name(Effect effect) {
  return std::array{
      "none",        "roll_again", "roll_back",   "skip", "restart",
      "instant_win", "arrow",      "repeat_move", "hold", "stuck"}[static_cast<int>(effect)];
}

std::string faces_text(const Faces& faces) { return fmt::format("{}", fmt::join(faces, "+")); }

std::vector<int> Board::special_squares() const {
  std::vector<int> special;
  for (int number = 0; number < finish(); ++number) {
    if (squares[number].effect != Effect::none) special.push_back(number);
  }
  return special;
}

int Board::count(Effect effect) const {
  return std::ranges::count(squares, effect, &Square::effect);
}

bool Board::has_traps() const { return std::ranges::any_of(squares, &Square::trap); }

std::vector<int> Board::pictures() const {
  std::vector<int> numbers;
  for (int number = 0; number <= finish(); ++number) {
    if (squares[number].picture) numbers.push_back(number);
  }
  return numbers;
}

std::string Board::card_name(const Face& card) const {
  if (card.kind == Face::Kind::picture) return fmt::format("picture {}", card.value);
  return (card.value == 2 ? "double " : "") + colours[card.colour];
}

std::vector<Face> Board::possible_cards() const {
  std::vector<Face> cards;
  for (const int steps : {1, 2}) {
    for (int colour = 0; colour < std::ssize(colours); ++colour)
      cards.push_back({steps, Face::Kind::colour, colour});
  }
  for (const int square : pictures()) cards.push_back({square, Face::Kind::picture});
  return cards;
}

std::vector<std::pair<std::string, int>> Board::card_counts() const {
  std::vector<std::pair<std::string, int>> counts;
  for (const Face& card : possible_cards())
    counts.emplace_back(card_name(card), std::ranges::count(dice.listed, card));
  return counts;
}

std::string Board::describe(int square) const {
  if (squares[square].effect == Effect::arrow)
    return fmt::format("arrow to {}", squares[square].head);
  if (squares[square].turns > 1) return fmt::format("skip {} turns", squares[square].turns);
  return effect_name(squares[square].effect);
}

std::string Board::effect_text(int square) const {
  const Square& one = squares[square];
  switch (one.effect) {
    case Effect::none: break;
    case Effect::arrow: return tr("arrow to {square}", std::to_string(one.head));
    case Effect::roll_again: return tr_in("effect of a square", "roll again");
    case Effect::roll_back: return tr_in("effect of a square", "roll back");
    case Effect::repeat_move: return tr_in("effect of a square", "repeat move");
    case Effect::skip:
      return one.turns == 1 ? tr_in("effect of a square", "skip")
                            : tr_n("skip {count} turn", "skip {count} turns", one.turns);
    case Effect::hold: return tr_in("effect of a square", "hold");
    case Effect::stuck: return tr_in("effect of a square", "stuck");
    case Effect::restart: return tr_in("effect of a square", "restart");
    case Effect::instant_win: return tr_in("effect of a square", "instant win");
  }
  return {};
}

std::optional<Message> Board::house_rule() const {
  if (dice != Dice()) return marked("moving by anything but one die of six faces");
  if (start != 0) return marked("starting on any square but 0");
  if (enter_on != 0) return marked("a roll that is needed to enter");
  if (again_on != 0) return marked("a roll that earns another");
  if (!first_rolls.empty()) return marked("a first roll that leads straight to a square");
  if (occupied != Occupied::share) return marked("a rule for landing on another player");
  if (count(Effect::repeat_move) > 0) return marked("a square that repeats a move");
  if (count(Effect::hold) > 0) return marked("a square that holds a player");
  if (std::ranges::max(squares, {}, &Square::turns).turns > 1)
    return marked("a square that costs several turns");
  return std::nullopt;
}

void Board::fail_at(const std::string& rule, std::string_view cause) const {
  throw BadInput(fmt::format("{}: {}", places.contains(rule) ? places.at(rule) : id, cause));
}

}  // namespace drought::race
