#pragma once

#include <algorithm>
#include <functional>

#include "game/recordings/spelling.hpp"

// Every text is read as a table. CSV has its own cells. Any other text has two cells on each line:
// a label, which may be empty, and the pieces.
namespace drought::recordings {

inline constexpr std::size_t label_cell = 0;
inline constexpr std::size_t pieces_cell = 1;

struct Row {
  struct Cell {
    std::string text;
    /// The cell starts at this character of its line, counted from 1.
    std::uint64_t column = 1;
  };

  std::uint64_t line = 0;
  std::vector<Cell> cells;
  bool after_blank_line = false;
  /// The row is a further part of a line that was too long to hold.
  bool continued = false;
  /// The row has only a label, like "Game 2", for the rows that follow.
  bool heading = false;
  /// The text ends inside the quotes of the row's last cell.
  bool open_quote = false;

  std::string_view text(std::size_t cell) const {
    return cell < cells.size() ? std::string_view(cells[cell].text) : std::string_view();
  }
  bool repeats(const std::optional<Row>& header) const {
    return header && std::ranges::equal(cells, header->cells, {}, &Cell::text, &Cell::text);
  }
};

/// How a text is cut into rows.
struct Dialect {
  /// This is 0 for a text that is not CSV. A space stands for any run of blanks.
  char delimiter = 0;
  /// The lines of a text that is not CSV may start with labels.
  bool labelled = false;
  /// The lines before this one are titles and headers.
  std::uint64_t first_line = 1;
};

/// Cuts a text into rows as it streams past. It leaves out blank lines, comments and totals.
class RowReader {
 public:
  /// A row of CSV is cut off after one more cell than this.
  static constexpr std::size_t most_cells = 100'000;

  /// `next_text` returns nothing at the end.
  RowReader(std::function<std::string()> next_text, Dialect dialect, const Spelling& spelling)
      : next_text_(std::move(next_text)), dialect_(dialect), spelling_(spelling) {}

  /// Returns null at the end. The row is valid until the next call.
  const Row* next();

 private:
  bool refill();
  bool take_line();
  std::string_view take(std::size_t size);
  bool cut_off_label();
  void take_quoted(std::string& text);
  void take_cell();
  bool cut_into_cells();

  std::function<std::string()> next_text_;
  Dialect dialect_;
  const Spelling& spelling_;
  /// Every line end in the buffer is a line feed. The bytes before `taken_` have been used.
  std::string buffer_;
  std::size_t taken_ = 0;
  bool after_return_ = false;
  /// This is what remains of the current line, which starts at `column_`.
  std::string_view rest_;
  std::uint64_t line_ = 0;
  std::uint64_t column_ = 1;
  bool line_ended_ = true;
  bool in_comment_ = false;
  Row row_;
};

}  // namespace drought::recordings
