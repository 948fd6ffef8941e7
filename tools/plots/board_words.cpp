#include "tools/plots/board_words.hpp"

#include <algorithm>

#include "randomizers/language/message.hpp"
#include "tools/plots/board_colours.hpp"

namespace drought::plots {
namespace {

using race::Effect;

std::string own_deck_rule(const race::Dice& dice) {
  const std::string draw =
      dice.count == 1
          ? tr("On your turn, draw one and move as it says.")
          : tr_n("On your turn, draw {count} card and move by its total.",
                 "On your turn, draw {count} cards and move by their total.", dice.count);
  return tr_n("Each player has a deck of {count} card, one for each face.",
              "Each player has a deck of {count} cards, one for each face.", dice.faces) +
         " " + draw + " " + tr("Shuffle your deck when it runs out.");
}

std::string turn_rule(const race::Race& race) {
  const race::Dice& dice = race.board.dice;
  if (race.shares_deck())
    return tr("On your turn, draw a card from the deck. Shuffle the used cards when it runs out.");
  if (dice.are_cards())
    return tr("On your turn, draw a card, and then shuffle it back into the deck.");
  if (race.deck) return own_deck_rule(dice);
  if (dice.is_spinner()) return tr("On your turn, spin the spinner and do as it says.");
  // Translators: A die has from 2 to 20 faces.
  if (dice.count == 1)
    return tr("On your turn, roll a die of {faces} faces and move that far.", dice.faces);
  return tr_n("On your turn, roll {count} die of {faces} faces and move by its total.",
              "On your turn, roll {count} dice of {faces} faces and move by their total.",
              dice.count, dice.faces);
}

std::string effect_rule(Effect effect) {
  switch (effect) {
    // Translators: These rules quote the words that have the context "on a square".
    case Effect::roll_again: return tr("On “again”, move once more.");
    case Effect::roll_back: return tr("On “back”, move once more, but backwards.");
    case Effect::repeat_move: return tr("On “repeat”, go as far again, in the same direction.");
    case Effect::skip: return tr("On “skip”, miss a turn, or as many as the square says.");
    case Effect::hold: return tr("On “hold”, wait until another player lands there.");
    case Effect::stuck: return tr("On “stuck”, you move only when you draw that square's colour.");
    case Effect::restart: return tr("On “restart”, go back to the start.");
    case Effect::instant_win: return tr("On “win”, you win at once.");
    default: return {};
  }
}

std::string meeting_rule(race::Occupied occupied) {
  switch (occupied) {
    case race::Occupied::share: break;
    case race::Occupied::stay:
      return tr("If your move would end on another player, stay where you are.");
    case race::Occupied::swap:
      return tr("If your move ends on another player, they go to where you came from.");
    case race::Occupied::send_home:
      return tr("If your move ends on another player, they go back to the start.");
  }
  return {};
}

std::string winning_rule(const race::Board& board) {
  const std::string finish = std::to_string(board.finish());
  if (board.overshoot == race::Overshoot::win)
    return tr("The first to reach or pass square {finish} wins.", finish);
  return tr("The first to land exactly on square {finish} wins.", finish) + " " +
         (board.overshoot == race::Overshoot::stay
              ? tr("If a move is too long, stay where you are.")
              : tr("A move that is too long bounces back."));
}

}  // namespace

std::vector<std::string> rules_text(const race::Race& race) {
  const race::Board& board = race.board;
  const std::string start = std::to_string(board.start);
  std::vector<std::string> rules;
  const auto add = [&](bool applies, const std::string& rule) {
    if (applies) rules.push_back(rule);
  };
  add(board.enter_on == 0, tr("Everyone begins on square {start}.", start));
  add(board.enter_on != 0, tr("Everyone begins beside the board. You must get {roll} to enter, and "
                              "it only puts you on square {start}.",
                              board.enter_on, start));
  add(true, turn_rule(race));
  add(board.has_cards(),
      tr("Go on to the next square of the card's colour, or for a double to the second."));
  add(!board.pictures().empty(), tr("A star's card sends you to its square, even backwards."));
  add(board.again_on != 0, tr("Whenever you get {roll}, move again.", board.again_on));
  add(board.restart_after != 0,
      tr_n("If you get it {count} time in one turn, go back to the start.",
           "If you get it {count} times in one turn, go back to the start.", board.restart_after));
  for (const auto& [faces, square] : board.first_rolls)
    add(true, tr("From the start, {faces} takes you to {square}.", race::faces_text(faces),
                 std::to_string(square)));
  add(board.count(Effect::arrow) > 0,
      tr("Go up a ladder from its foot, and down a snake from its head.") + " " +
          (board.arrows_chain
               ? tr("Then obey the square that you reach.")
               : tr("If a ladder or a snake takes you to a special square, ignore that square.")));
  for (const Effect effect : race::listed_effects)
    add(board.count(effect) > 0, effect_rule(effect));
  add(board.count(Effect::roll_back) > 0 ||
          std::ranges::any_of(board.dice.listed,
                              [](const race::Face& face) { return face.value < 0; }),
      tr("A move backwards stops at the start."));
  add(board.occupied != race::Occupied::share, meeting_rule(board.occupied));
  add(true, winning_rule(board));
  return rules;
}

std::string square_text(const race::Board& board, int number) {
  const std::string name = std::to_string(number);
  if (number == board.start) return tr("Square {square}: the start.", name);
  if (number == board.finish()) return tr("Square {square}: the finish.", name);
  const race::Square& square = board.squares[number];
  const std::string head = std::to_string(square.head);
  switch (square.effect) {
    case Effect::none: break;
    case Effect::arrow:
      return square.head > number ? tr("Square {square}: a ladder up to {head}.", name, head)
                                  : tr("Square {square}: a snake down to {head}.", name, head);
    case Effect::roll_again: return tr("Square {square}: move again.", name);
    case Effect::roll_back: return tr("Square {square}: move again, backwards.", name);
    case Effect::repeat_move: return tr("Square {square}: go as far again.", name);
    case Effect::skip:
      return square.turns == 1 ? tr("Square {square}: miss a turn.", name)
                               : tr_n("Square {square}: miss {count} turn.",
                                      "Square {square}: miss {count} turns.", square.turns, name);
    case Effect::hold: return tr("Square {square}: wait for another player.", name);
    case Effect::stuck: return tr("Square {square}: stuck until its colour is drawn.", name);
    case Effect::restart: return tr("Square {square}: back to the start.", name);
    case Effect::instant_win: return tr("Square {square}: win at once.", name);
  }
  if (square.picture) return tr("Square {square}: a picture.", name);
  if (square.colour == race::Square::no_colour) return tr("Square {square}.", name);
  return tr("Square {square}: {colour}.", name, colour_text(board, square.colour));
}

std::string face_text(const race::Board& board, const race::Face& face) {
  using Kind = race::Face::Kind;
  if (face.kind == Kind::restart) return tr_in("on a card or a spinner", "restart");
  if (face.kind == Kind::picture)
    return tr_in("on a card or a spinner", "star {square}", std::to_string(face.value));
  if (face.kind == Kind::colour) {
    const std::string colour = colour_text(board, face.colour);
    return face.value == 2 ? tr_in("on a card or a spinner", "double {colour}", colour) : colour;
  }
  return face.value < 0 ? tr_in("on a card or a spinner", "back {squares}", -face.value)
                        : std::to_string(face.value);
}

}  // namespace drought::plots
