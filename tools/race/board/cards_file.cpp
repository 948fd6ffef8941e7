#include "tools/race/board/cards_file.hpp"

#include <algorithm>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::race {
namespace {

/// Under [cards], each of these keys gives the number of every card of its sort.
const std::vector<std::string> sorts_of_card{"single", "double", "picture"};

std::size_t sort_of(const Face& card) {
  return card.kind == Face::Kind::picture ? 2 : card.value - 1;
}

void read_colours(const Field& list, Board& board) {
  constexpr std::size_t longest_name = 20;
  for (const Field& item : list.items()) {
    const std::string name = lower_case(trimmed(printable(item.text())));
    if (name.empty() || characters(name) > longest_name)
      item.fail(tr_n("a colour needs a name of 1 to {count} character",
                     "a colour needs a name of 1 to {count} characters", longest_name));
    if (std::ranges::count(sorts_of_card, split(name, ' ')[0]) > 0)
      item.fail(tr("{name} names a sort of card, and cannot be a colour", in_quotes(name)));
    const auto index = std::ranges::find(board.colours, name) - board.colours.begin();
    if (index == Board::max_colours)
      item.fail(tr_n("there are more than the limit of {count} colour",
                     "there are more than the limit of {count} colours", Board::max_colours));
    if (index == std::ssize(board.colours)) board.colours.push_back(name);
    board.colour_order.push_back(static_cast<int>(index));
  }
  if (board.colours.empty()) list.fail(tr("name some colours, such as red, yellow and blue"));
  std::size_t next = 0;
  for (Square& square : std::span(board.squares).subspan(board.start + 1)) {
    if (!square.picture) square.colour = board.colour_order[next++ % board.colour_order.size()];
  }
}

void read_deck(const Field& table, Board& board) {
  const std::vector<Face> cards = board.possible_cards();
  std::vector<std::string> keys = sorts_of_card;
  for (const Face& card : cards) keys.push_back(board.card_name(card));
  table.allow_only(keys);

  std::vector<Face> deck;
  for (const Face& card : cards) {
    const int unless_given = card.kind == Face::Kind::picture ? 1 : 0;
    const int of_its_sort =
        table.integer_or(sorts_of_card[sort_of(card)], unless_given, 0, Dice::max_cards);
    deck.insert(deck.end(),
                table.integer_or(board.card_name(card), of_its_sort, 0, Dice::max_cards), card);
  }
  if (std::ranges::count(deck, Face::Kind::colour, &Face::kind) == 0)
    table.fail(
        tr("the deck has no card of any colour; give it some single cards, as in single = 8"));
  if (deck.size() > Dice::max_cards) {
    table.fail(tr_n("the deck has {count} card, which is more than the limit of {limit}",
                    "the deck has {count} cards, which is more than the limit of {limit}",
                    deck.size(), Dice::max_cards));
  }
  board.dice = Dice::of(std::move(deck));
}

/// Returns true if a key is there, and is more than an empty list or table.
bool is_used(const Field* field) {
  if (field == nullptr) return false;
  if (field->is_list()) return !field->items().empty();
  return !field->is_table() || !field->entries().empty();
}

void refuse_rules_of_dice(const Field& root, const Board& board) {
  for (const char* key : {"dice", "again_on", "enter_on", "first_roll", "repeat_move"}) {
    if (const Field* rule = root.find(key); is_used(rule))
      rule->fail(tr("{key} is a rule for dice, and this board is played with cards", key));
  }
  if (board.overshoot == Overshoot::bounce)
    root.at("overshoot").fail(tr(R"(a card cannot bounce; overshoot must be "win" or "stay")"));
  for (const int number : board.special_squares()) {
    const Square& square = board.squares[number];
    if (square.effect == Effect::stuck && square.colour == Square::no_colour)
      root.at("stuck").fail(
          tr("square {square} has no colour, so no card would free a player there",
             std::to_string(number)));
  }
}

}  // namespace

void read_cards(const Field& root, Board& board) {
  const Field* colours = root.find("colours");
  if (const Field* colors = root.find("colors")) {
    if (colours != nullptr)
      colors->fail(tr("the colours are given twice, as colours and as colors"));
    colours = colors;
  }
  const Field* cards = root.find("cards");
  if (colours == nullptr) {
    for (const char* key : {"cards", "pictures", "stuck"}) {
      if (const Field* rule = root.find(key); is_used(rule))
        rule->fail(tr(
            R"({key} is for a board of colours; name them, like colours = ["red", "blue"])", key));
    }
    return;
  }
  if (cards == nullptr)
    colours->fail(tr("a board of colours needs a deck, like cards = {{ single = 8, double = 2 }}"));
  read_colours(*colours, board);
  read_deck(*cards, board);
  refuse_rules_of_dice(root, board);
}

}  // namespace drought::race
