#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/recordings/spelling.hpp"

// Every text is a table. CSV has its cells; any other has two on each line, a label and the pieces.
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

/// What is wrong at a place in a text.
struct Fault {
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  std::string cause;
};

struct Row {
  struct Cell {
    std::string text;
    std::uint64_t column = 1;
  };
  std::uint64_t line = 0;
  std::vector<Cell> cells;
  /// A blank line comes before it.
  bool after_gap = false;
  /// It is more of the last one, which was too long to hold.
  bool continued = false;
  /// It has only a label, like "Game 2", for the rows that follow.
  bool heading = false;

  std::string_view text(std::size_t cell) const {
    return cell < cells.size() ? std::string_view(cells[cell].text) : std::string_view();
  }
};

/// Cuts a text into rows as it streams past, leaving out blank lines and comments. It throws a
/// Fault.
class Splitter {
 public:
  using Take = std::function<void(const Row&)>;

  virtual ~Splitter() = default;
  virtual void feed(std::string_view text, const Take& take) = 0;
  /// If the text was `cut`, it may end anywhere.
  virtual void finish(const Take& take, bool cut) = 0;
};

/// For CSV. Cells are trimmed.
class CellSplitter final : public Splitter {
 public:
  /// A space stands for any run of blanks. The lines before the first are passed over.
  explicit CellSplitter(char delimiter, std::uint64_t first_line = 1)
      : delimiter_(delimiter), first_line_(first_line) {}

  void feed(std::string_view text, const Take& take) override;
  void finish(const Take& take, bool cut) override;

 private:
  void add(char c);
  void end_cell();
  void end_row(const Take& take);
  bool starts_comment(char c) const;

  char delimiter_;
  std::uint64_t first_line_;
  Place place_;
  Row row_;
  Row::Cell cell_;
  /// The blanks before the cell's text.
  bool padded_ = false;
  bool row_done_ = true;
  bool quoted_ = false;
  bool just_unquoted_ = false;
  bool in_comment_ = false;
};

class LineSplitter final : public Splitter {
 public:
  static constexpr std::size_t label = 0;
  static constexpr std::size_t pieces = 1;

  /// Unless it is `labelled`, only headings have labels.
  LineSplitter(const Spelling& spelling, bool labelled, std::uint64_t first_line = 1)
      : spelling_(spelling), labelled_(labelled), first_line_(first_line) {
    row_.cells.resize(2);
  }

  void feed(std::string_view text, const Take& take) override;
  void finish(const Take& take, bool /*cut*/) override { feed("\n", take); }

 private:
  std::size_t label_size(std::string_view line) const;
  bool is_title(std::string_view line) const;
  void give(std::size_t size, const Take& take);
  void end_line(const Take& take);

  const Spelling& spelling_;
  bool labelled_;
  std::uint64_t first_line_;
  Place place_;
  Row row_;
  std::string line_;
  /// The characters of this line that have been given already.
  std::uint64_t given_ = 0;
  /// The start of one, from its '#'.
  std::string comment_;
};

}  // namespace drought::recordings
