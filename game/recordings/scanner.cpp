#include "game/recordings/layout.hpp"
#include "randomizers/io/bad_input.hpp"
#include "randomizers/support/text.hpp"

namespace drought::recordings {

void PieceScanner::take_plain(std::string_view rest) {
  const char c = rest[0];
  in_comment_ = !place_.ends_line() && (in_comment_ || c == '#');
  if (in_comment_ || place_.ends_line() || is_separator(c)) return;
  if (const auto piece = spelling_.piece(c)) {
    pieces_.push_back(*piece);
    return;
  }
  std::size_t length = 1;
  while (length < std::min<std::size_t>(rest.size(), 4) && (rest[length] & 0xC0) == 0x80) ++length;
  fail(name_, place_.line, place_.column,
       spelling_.complaint(rest.substr(0, length), layout_.mostly_letters));
}

void PieceScanner::take_row(const Row& row) {
  if (layout_.column >= row.cells.size())
    fail(name_, row.line, row.cells.back().column, spelling_.complaint({}, false));
  const Row::Cell& cell = row.cells[layout_.column];
  const auto piece = piece_in(cell, spelling_);
  if (!piece)
    fail(name_, row.line, cell.column, spelling_.complaint(cell.text, layout_.mostly_letters));
  pieces_.push_back(*piece);
}

void PieceScanner::feed(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (!place_.advance(text[0]) || place_.line < layout_.first_line) continue;
    if (layout_.delimiter == 0) {
      take_plain(text);
    } else if (const Row* row = rows_.feed(place_)) {
      take_row(*row);
    }
  }
  if (pieces_.empty()) return;
  found_any_ = true;
  sink_.pieces(pieces_);
  pieces_.clear();
}

void PieceScanner::finish() {
  if (rows_.in_quotes()) fail(name_, place_.line, place_.column, "a quote is never closed");
  feed("\n");
  if (!found_any_) throw BadInput(name_ + " holds no pieces");
}

}  // namespace drought::recordings
