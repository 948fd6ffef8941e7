#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/recordings/spelling.hpp"

namespace drought::recordings {

/// Counts lines and columns, from 1, over any kind of line end.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 0;
  char last = 0;

  /// Moves on to a character. Returns false for the second half of a CRLF, which is to be ignored.
  bool advance(char c) {
    const char before = std::exchange(last, c);
    if (c == '\n' && before == '\r') return false;
    if (before == '\n' || before == '\r') {
      ++line;
      column = 0;
    }
    if ((c & 0xC0) != 0x80) ++column;
    return true;
  }
  bool ends_line() const { return last == '\n' || last == '\r'; }
};

[[noreturn]] void fail(const std::string& name, std::uint64_t line, std::uint64_t column,
                       std::string_view cause);

struct Row {
  struct Cell {
    std::string text;
    std::uint64_t column = 1;
  };
  std::uint64_t line = 0;
  std::vector<Cell> cells;
};

/// Cuts CSV into rows of trimmed cells, without blank lines and comments. Long cells are cut short.
class RowSplitter {
 public:
  /// A space stands for any run of blanks.
  explicit RowSplitter(char delimiter) : delimiter_(delimiter) {}

  /// Takes the character at `place`. Returns a row if that ends one; it is valid until the next
  /// call.
  const Row* feed(const Place& place);
  bool in_quotes() const { return quoted_; }

 private:
  void end_cell();
  bool starts_comment(char c) const;

  char delimiter_;
  Row row_;
  Row::Cell cell_;
  bool row_done_ = true;
  bool quoted_ = false;
  bool just_unquoted_ = false;
  bool in_comment_ = false;
};

}  // namespace drought::recordings
