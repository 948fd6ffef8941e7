#include "tools/race/board_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/support/asset.hpp"
#include "randomizers/support/document.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/format.hpp"
#include "randomizers/support/text.hpp"

namespace drought {

std::span<const Asset> board_assets();

namespace race {
namespace {

int checked_square(const Field& field, std::int64_t number, int least, int most,
                   const Board& board) {
  if (number < 0 || number > board.finish()) {
    field.fail(
        fmt::format("square {} is off the board, which runs from 0 to {}", number, board.finish()));
  }
  if (number < least || number > most) {
    field.fail(fmt::format("square {} is the {}, which cannot be special", number,
                           number == 0 ? "start" : "finish"));
  }
  return static_cast<int>(number);
}

int inner_square(const Field& field, std::int64_t number, const Board& board) {
  return checked_square(field, number, 1, board.finish() - 1, board);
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
    field.fail(fmt::format("square {} has two effects: {} and {}", number,
                           effect_name(square.effect), effect_name(effect)));
  }
  square.effect = effect;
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
    arrows[at]->fail(fmt::format("the arrows form a loop, so a turn would never end: {} -> {}",
                                 shortened(loop, 60), at));
  }
}

void read_arrows(const Field& table, Board& board) {
  std::vector<const Field*> arrows(board.squares.size());
  for (const Field& arrow : table.entries()) {
    const std::string& key = arrow.key();
    std::int64_t number = 0;
    const auto read = std::from_chars(key.data(), key.data() + key.size(), number);
    if (read.ec != std::errc{} || read.ptr != key.data() + key.size()) {
      arrow.fail(fmt::format(
          "unknown key {} under [arrows], which takes lines like 3 = 17; other keys go above it",
          in_quotes(key)));
    }
    const int tail = inner_square(arrow, number, board);
    set_effect(arrow, tail, Effect::arrow, board);
    board.squares[tail].head = checked_square(arrow, any_integer(arrow), 0, board.finish(), board);
    if (board.squares[tail].head == tail)
      arrow.fail(fmt::format("the arrow from {} to itself is a loop", tail));
    arrows[tail] = &arrow;
  }
  if (board.arrows_chain) refuse_arrow_loops(arrows, board);
}

}  // namespace

Board parse_board(std::string_view text, std::string_view file) {
  const Field root = Field::parse(text, file);
  if (root.find("format")) read_format(root, 1);
  root.allow_only({"format", "name", "finish", "overshoot", "arrows_chain", "roll_again",
                   "roll_back", "skip", "restart", "instant_win", "traps", "arrows"});
  Board board;
  board.id = board.name =
      printable(root.text_or("name", std::filesystem::path(file).stem().string()));
  board.squares.resize(root.at("finish").integer(1, Board::max_squares) + 1);
  if (const Field* overshoot = root.find("overshoot")) {
    board.overshoot = static_cast<Overshoot>(overshoot->choice({"win", "stay", "bounce"}));
  }
  board.arrows_chain = root.flag_or("arrows_chain", false);
  if (const Field* traps = root.find("traps"))
    read_squares(*traps, board,
                 [&](const Field&, int square) { board.squares[square].trap = true; });
  // In the file's order, so that of two effects the later is blamed.
  for (const Field& entry : root.entries()) {
    for (const Effect effect : {Effect::roll_again, Effect::roll_back, Effect::skip,
                                Effect::restart, Effect::instant_win}) {
      if (lower_case(entry.key()) != effect_name(effect)) continue;
      read_squares(entry, board,
                   [&](const Field& item, int square) { set_effect(item, square, effect, board); });
    }
    if (lower_case(entry.key()) == "arrows") read_arrows(entry, board);
  }
  return board;
}

std::vector<std::string> builtin_boards() {
  std::vector<std::string> ids;
  for (const Asset& asset : board_assets()) ids.emplace_back(asset.name);
  return ids;
}

Board find_board(std::string_view id_or_file) {
  std::string id = lower_case(id_or_file);
  std::ranges::replace_if(id, [](char c) { return c == ' ' || c == '_'; }, '-');
  if (const auto asset = std::ranges::find(board_assets(), id, &Asset::name);
      asset != board_assets().end()) {
    Board board = parse_board(asset->bytes, id);
    board.id = id;
    return board;
  }
  if (!is_file_among(id_or_file, {})) {
    throw BadInput(fmt::format("unknown board {}; {}", in_quotes(id_or_file),
                               suggestion(id, builtin_boards())));
  }
  return parse_board(read_file(id_or_file, small_file_limit), id_or_file);
}

}  // namespace race
}  // namespace drought
