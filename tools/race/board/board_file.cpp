#include "tools/race/board/board_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <map>

#include "randomizers/io/asset.hpp"
#include "randomizers/io/document.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/remedy.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/race/board/cards_file.hpp"

namespace drought {

std::span<const Asset> board_assets();

namespace race {
namespace {

/// People also know the built-in boards by these names.
const std::map<std::string, std::string> other_names{{"snakes-and-ladders", "chutes-and-ladders"},
                                                     {"candyland", "candy-land"},
                                                     {"hi-ho!-cherry-o", "hi-ho-cherry-o"},
                                                     {"game-of-the-goose", "goose"},
                                                     {"the-game-of-the-goose", "goose"}};

/// People guess at the keys of a board file, and each common guess has its own advice.
struct Guess {
  /// The guessed keys start with one of these.
  std::vector<std::string_view> starts;
  Message advice;
};

const std::vector<Guess> guesses{
    {{"snake", "ladder", "chute", "wormhole", "jump", "1", "2", "3", "4", "5", "6", "7", "8", "9"},
     marked("snakes and ladders go under one line [arrows], as from = to")},
    {{"square", "size", "length", "end", "goal", "last"},
     marked("the last square is given like finish = 100")},
    {{"miss", "lose", "wait"}, marked("squares that cost a turn are given like skip = [5, 9]")},
    {{"spin"}, marked("a spinner is given like dice = [1, 2, 3, -2, \"restart\"]")},
    {{"deck"},
     marked("a deck is given like cards = {{ single = 8, double = 2 }}, with a list of colours")},
    {{"six", "double", "extra"},
     marked("a total that earns another roll is given like again_on = 6")}};

/// Throws BadInput for a key or a value that is a likely guess at another.
void refuse_guesses(const Field& root) {
  for (const Field& entry : root.entries()) {
    const std::string key = lower_case(entry.key());
    for (const Guess& guess : guesses) {
      if (std::ranges::any_of(guess.starts, [&](auto start) { return key.starts_with(start); }))
        entry.fail(tr("unknown key {key}; {advice}", in_quotes(entry.key()), tr(guess.advice)));
    }
    if (key.starts_with("player")) {
      throw NeedsSetting(
          entry.place() + ": " +
              tr("unknown key {key}, since any number can play on a board", in_quotes(entry.key())),
          {{"players"}});
    }
    if (key == "roll_again" && entry.is_integer())
      entry.fail(
          tr("'roll_again' must be a list of squares, like [6]; for a 6 that earns another roll, "
             "write again_on = 6"));
    if (key == "skip" && entry.is_list() && std::ranges::any_of(entry.items(), &Field::is_table))
      entry.fail(tr(
          "'skip' is a list, like [5, 19], or gives the turns of each, like {{ 5 = 1, 19 = 2 }}"));
  }
}

std::string id_of(std::string_view name) {
  std::string id = lower_case(name);
  std::ranges::replace_if(id, [](char c) { return c == ' ' || c == '_'; }, '-');
  return other_names.contains(id) ? other_names.at(id) : id;
}

int checked_square(const Field& field, std::int64_t number, const Board& board) {
  if (number < 0 || number > board.finish()) {
    field.fail(tr("square {square} is off the board, which runs from 0 to {finish}",
                  std::to_string(number), std::to_string(board.finish())));
  }
  return static_cast<int>(number);
}

int square_but_the_start(const Field& field, std::int64_t number, const Board& board) {
  if (checked_square(field, number, board) == board.start)
    field.fail(tr("square {square} is the start, which cannot be special", std::to_string(number)));
  if (number == 0) field.fail(tr("square 0 cannot be special"));
  return static_cast<int>(number);
}

int inner_square(const Field& field, std::int64_t number, const Board& board) {
  if (square_but_the_start(field, number, board) == board.finish())
    field.fail(
        tr("square {square} is the finish, which cannot be special", std::to_string(number)));
  return static_cast<int>(number);
}

std::int64_t any_integer(const Field& field) { return field.integer(INT64_MIN, INT64_MAX); }

/// Calls `mark(item, square)` for each square in a list, once.
template <class Mark>
void read_squares(const Field& list, Board& board, Mark mark) {
  std::map<int, int> times;
  std::vector<std::string> repeated;
  for (const Field& item : list.items()) {
    const int square = inner_square(item, any_integer(item), board);
    if (++times[square] == 1) mark(item, square);
    if (times[square] == 2) repeated.push_back(std::to_string(square));
  }
  if (repeated.empty()) return;
  board.warnings.push_back(
      fmt::format("{}: {} lists {} more than once, and a square counts only once.", list.place(),
                  in_quotes(list.key()), shortened(joined(repeated), 60)));
}

void set_effect(const Field& field, int number, Effect effect, Board& board) {
  Square& square = board.squares[number];
  if (square.effect != Effect::none) {
    field.fail(tr("square {square} has two effects: {first} and {second}", std::to_string(number),
                  effect_name(square.effect), effect_name(effect)));
  }
  square.effect = effect;
  if (effect == Effect::repeat_move) board.places[std::to_string(number)] = field.place();
}

void refuse_arrow_loops(const std::vector<const Field*>& arrows, const Board& board) {
  std::vector<int> walked_from(board.squares.size());
  for (int first = 1; first < board.finish(); ++first) {
    int at = first;
    for (; board.squares[at].effect == Effect::arrow && walked_from[at] == 0;
         at = board.squares[at].head) {
      walked_from[at] = first;
    }
    if (walked_from[at] != first) continue;
    std::string loop = std::to_string(at);
    for (int next = board.squares[at].head; next != at; next = board.squares[next].head)
      loop += fmt::format(" -> {}", next);
    arrows[at]->fail(tr("the arrows form a loop, so a turn would never end: {squares}",
                        fmt::format("{} -> {}", shortened(loop, 60), at)));
  }
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t number = 0;
  const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
  if (read.ec != std::errc{} || read.ptr != text.data() + text.size()) return std::nullopt;
  return number;
}

/// A key that is written below a [table] belongs to it, which is an easy slip to make.
[[noreturn]] void refuse_key(const Field& table, const Field& entry, std::string_view example) {
  entry.fail(tr(
      "unknown key {key} under [{table}], which takes lines like {example}; other keys go above it",
      in_quotes(entry.key()), lower_case(table.key()), example));
}

/// Gives the effect to the square that an entry's key names.
int square_of_key(const Field& table, const Field& entry, Effect effect, Board& board) {
  const std::optional<std::int64_t> number = whole_number(entry.key());
  if (!number) refuse_key(table, entry, effect == Effect::arrow ? "3 = 17" : "19 = 2");
  const int square = inner_square(entry, *number, board);
  set_effect(entry, square, effect, board);
  return square;
}

/// Returns where a move by so many squares ends. At the board's ends it does as a roll would.
int end_of_move(int from, std::int64_t by, const Board& board) {
  const int finish = board.finish();
  const int floor = std::min(from, board.start);
  const auto to = static_cast<int>(
      from + std::clamp<std::int64_t>(by, floor - from, 2 * finish - floor - from));
  if (to <= finish) return to;
  if (board.overshoot == Overshoot::bounce) return 2 * finish - to;
  return board.overshoot == Overshoot::win ? finish : from;
}

void read_arrows(const Field& table, Board& board) {
  std::vector<const Field*> arrows(board.squares.size());
  for (const Field& arrow : table.entries()) {
    const int tail = square_of_key(table, arrow, Effect::arrow, board);
    Square& square = board.squares[tail];
    square.head = arrow.is_signed() ? end_of_move(tail, any_integer(arrow), board)
                                    : checked_square(arrow, any_integer(arrow), board);
    arrows[tail] = &arrow;
    if (square.head != tail) continue;
    if (!arrow.is_signed())
      arrow.fail(tr("the arrow from {square} to itself is a loop", std::to_string(tail)));
    square = {.trap = square.trap, .picture = square.picture};
  }
  if (board.arrows_chain) refuse_arrow_loops(arrows, board);
}

void read_skips(const Field& table, Board& board) {
  for (const Field& skip : table.entries()) {
    const int square = square_of_key(table, skip, Effect::skip, board);
    const std::int64_t turns = any_integer(skip);
    if (turns < 1 || turns > Board::max_count) {
      skip.fail(tr_n("square {square} must skip from 1 to {count} turn, not {given}",
                     "square {square} must skip from 1 to {count} turns, not {given}",
                     Board::max_count, std::to_string(square), std::to_string(turns)));
    }
    board.squares[square].turns = static_cast<int>(turns);
  }
}

void read_first_rolls(const Field& table, Board& board) {
  if (table.entries().size() > Board::max_first_rolls)
    table.fail(tr_n("there are more than the limit of {count} first roll",
                    "there are more than the limit of {count} first rolls",
                    Board::max_first_rolls));
  for (const Field& entry : table.entries()) {
    Faces faces;
    for (const std::string& part : split(entry.key(), '+')) {
      const std::optional<std::int64_t> face = whole_number(trimmed(part));
      if (!face) refuse_key(table, entry, R"("4+5" = 53)");
      if (*face < 1 || *face > Dice::max_faces)
        entry.fail(tr("no die has a face {face}", std::to_string(*face)));
      faces.push_back(static_cast<int>(*face));
    }
    std::ranges::sort(faces);
    const int square = square_but_the_start(entry, any_integer(entry), board);
    if (board.first_rolls.try_emplace(faces, square).first->second != square) {
      entry.fail(
          tr("the first roll {faces} leads to two squares; the order of its faces does not count",
             shortened(faces_text(faces), 60)));
    }
    board.places["first_roll " + faces_text(faces)] = entry.place();
  }
}

Dice spinner_in(const Field& list) {
  if (list.items().size() < 2 || list.items().size() > Dice::max_spinner_faces)
    list.fail(tr_n("a spinner has from 2 to {count} face", "a spinner has from 2 to {count} faces",
                   Dice::max_spinner_faces));
  std::vector<Face> faces;
  for (const Field& item : list.items()) {
    if (item.is_number()) {
      faces.push_back({static_cast<int>(item.integer(-Dice::max_move, Dice::max_move))});
    } else if (!item.is_list() && !item.is_table() && lower_case(item.text()) == "restart") {
      faces.push_back({.kind = Face::Kind::restart});
    } else {
      item.fail(tr("a spinner's face is a whole number, like 3, 0 or -2, or the word \"restart\""));
    }
  }
  return Dice::of(std::move(faces));
}

void read_rolling(const Field& root, Board& board) {
  if (const Field* dice = root.find("dice"); dice != nullptr && dice->is_list()) {
    board.dice = spinner_in(*dice);
  } else if (dice != nullptr) {
    const std::string& text = dice->text();
    board.dice = dice->blamed_for([&] { return Dice::parse(text); });
  }
  for (const auto& [key, total] :
       {std::pair("again_on", &board.again_on), {"enter_on", &board.enter_on}}) {
    if (const Field* rule = root.find(key)) {
      *total = static_cast<int>(rule->integer(1, Dice::max_move));
      board.places[key] = rule->place();
    }
  }
  if (const Field* restart = root.find("restart_after")) {
    board.restart_after = static_cast<int>(restart->integer(1, Board::max_count));
    if (board.again_on == 0)
      restart->fail(
          tr("restart_after counts the rolls that earn another, and none does; add again_on"));
  }
  if (const Field* first = root.find("first_roll")) read_first_rolls(*first, board);
}

/// Reads the effects in the file's order, so that of two on one square the later is blamed.
void read_effects(const Field& root, Board& board) {
  for (const Field& entry : root.entries()) {
    const std::string key = lower_case(entry.key());
    const std::span effects(listed_effects);
    const auto effect = std::ranges::find(effects, key, effect_name);
    if (key == "arrows") {
      read_arrows(entry, board);
    } else if (key == "skip" && entry.is_table()) {
      read_skips(entry, board);
    } else if (effect != effects.end()) {
      read_squares(entry, board, [&](const Field& item, int square) {
        set_effect(item, square, *effect, board);
      });
    }
  }
}

}  // namespace

Board parse_board(std::string_view text, std::string_view file) {
  const Field root = Field::parse(text, file);
  if (root.find("outcome")) throw BadInput(tr("{file} is a replay, not a board", printable(file)));
  if (root.find("kind"))
    throw NeedsSetting(tr("{file} is a randomizer, not a board", printable(file)),
                       {{"dice", printable(file)}});
  if (root.find("format")) read_format(root, 1);
  refuse_guesses(root);
  root.allow_only({"format",      "name",       "finish", "overshoot", "arrows_chain",
                   "roll_again",  "roll_back",  "skip",   "restart",   "instant_win",
                   "traps",       "arrows",     "dice",   "again_on",  "restart_after",
                   "repeat_move", "first_roll", "hold",   "occupied",  "start",
                   "enter_on",    "colours",    "colors", "pictures",  "cards",
                   "stuck"});
  Board board;
  board.id = board.name =
      printable(root.text_or("name", std::filesystem::path(file).stem().string()));
  board.squares.resize(root.at("finish").integer(1, Board::max_squares) + 1);
  board.start = root.integer_or("start", 0, 0, board.finish() - 1);
  if (const Field* overshoot = root.find("overshoot")) {
    board.overshoot = static_cast<Overshoot>(overshoot->choice(overshoot_names));
  }
  if (const Field* occupied = root.find("occupied"))
    board.occupied = static_cast<Occupied>(occupied->choice(occupied_names));
  board.arrows_chain = root.flag_or("arrows_chain", false);
  if (const Field* traps = root.find("traps"))
    read_squares(*traps, board,
                 [&](const Field&, int square) { board.squares[square].trap = true; });
  if (const Field* pictures = root.find("pictures")) {
    if (pictures->items().size() > Board::max_pictures)
      pictures->fail(tr_n("there are more than the limit of {count} picture",
                          "there are more than the limit of {count} pictures",
                          Board::max_pictures));
    read_squares(*pictures, board,
                 [&](const Field&, int square) { board.squares[square].picture = true; });
  }
  read_effects(root, board);
  read_rolling(root, board);
  read_cards(root, board);
  return board;
}

std::vector<std::string> builtin_boards() {
  std::vector<std::string> ids;
  for (const Asset& asset : board_assets()) ids.emplace_back(asset.name);
  return ids;
}

bool is_builtin_board(std::string_view name) {
  return std::ranges::count(board_assets(), id_of(name), &Asset::name) != 0;
}

Board find_board(std::string_view name) {
  const std::string id = id_of(name);
  if (!is_builtin_board(id))
    throw BadInput(
        fmt::format("unknown board {}; {}", in_quotes(name), suggestion(id, builtin_boards())));
  Board board = parse_board(std::ranges::find(board_assets(), id, &Asset::name)->bytes, id);
  board.id = id;
  board.places.clear();  // The lines of a built-in file would mean nothing to the user.
  return board;
}

}  // namespace race
}  // namespace drought
