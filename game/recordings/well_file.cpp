#include "game/recordings/well_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/recordings/formats.hpp"
#include "game/recordings/spelling.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

constexpr std::string_view cell_marks = ".IJLOSTZX";

struct GridRow {
  /// This is the line of the text, or the row of the fumen's board, counted from 1.
  std::size_t number = 0;
  /// Each cell is one of `cell_marks`, unless the user has made a mistake.
  std::string cells;

  std::size_t first_stray() const { return cells.find_first_not_of(cell_marks); }
  bool is_empty() const { return cells.find_first_not_of('.') == std::string::npos; }
};

/// A '#' is also a grey cell, so a comment needs a blank after it, and a word.
bool is_comment(std::string_view text) {
  const auto both_letters = [](char a, char b) { return is_letter(a) && is_letter(b); };
  return text.starts_with("# ") && std::ranges::adjacent_find(text, both_letters) != text.end();
}

/// Returns a line's cells in their usual spelling, without the blanks and bars around them. A
/// comment may take the place of the row, or follow it.
std::string cells_of(std::string_view line) {
  constexpr std::string_view others = "ijlostzx_#Gg";
  constexpr std::string_view usual = "IJLOSTZX.XXX";
  std::string cells;
  for (; !line.empty(); line.remove_prefix(1)) {
    if ((cells.empty() || cells.size() == Well::width) && is_comment(line)) break;
    const std::size_t other = others.find(line.front());
    if (other != std::string_view::npos) {
      cells += usual[other];
    } else if (!is_separator(line.front()) && line.front() != '|') {
      cells += line.front();
    }
  }
  return cells;
}

std::vector<GridRow> rows_of_text(std::string_view text) {
  std::vector<GridRow> rows;
  std::size_t number = 0;
  for (const std::string_view line : lines_in(text)) {
    ++number;
    std::string cells = cells_of(line);
    if (!cells.empty()) rows.push_back({number, std::move(cells)});
  }
  return rows;
}

std::vector<GridRow> rows_of_board(const std::string& board) {
  std::vector<GridRow> rows;
  for (std::size_t at = 0; at < board.size(); at += Well::width)
    rows.push_back({rows.size() + 1, board.substr(at, Well::width)});
  return rows;
}

/// Returns what is wrong with a row that is `y` rows above the floor, or nothing.
std::string fault_in(const GridRow& row, std::size_t y) {
  if (const std::size_t stray = row.first_stray(); stray != std::string::npos) {
    return tr(
        "{text} is not a cell; write . for an empty one, and X or a piece's letter for a filled "
        "one",
        in_quotes(first_character(row.cells.substr(stray))));
  }
  if (row.cells.size() != Well::width) {
    return tr(
        "this row's width is {width}, but a well's is {needed}; an empty cell is a dot, not a "
        "space",
        row.cells.size(), Well::width);
  }
  if (row.cells.find('.') == std::string::npos)
    return tr("this row is full, so it would already have been cleared");
  if (y >= Well::visible && !row.is_empty())
    return tr_n("the stack is {count} row high, but a well has {height}",
                "the stack is {count} rows high, but a well has {height}", y + 1, Well::visible);
  return {};
}

bool is_grid(const std::vector<GridRow>& rows) {
  const auto could_be_a_row = [](const GridRow& row) {
    return row.first_stray() == std::string::npos && row.cells.size() < 2 * Well::width;
  };
  // A list of pieces may end with a full stop, so that alone shows a grid only in several
  // full-width rows.
  const auto shows_a_grid = [&](const GridRow& row) {
    const std::size_t hole = row.cells.find('.');
    return could_be_a_row(row) && hole != std::string::npos &&
           (hole + 1 < row.cells.size() || row.cells.find('X') != std::string::npos);
  };
  const auto is_open_at_right = [](const GridRow& row) {
    return row.first_stray() == std::string::npos && row.cells.find('.') == Well::width - 1;
  };
  const auto is_mostly_grey = [](const GridRow& row) {
    return row.cells.size() < 2 * Well::width &&
           std::ranges::count(row.cells, 'X') >= Well::width / 2;
  };
  if (!rows.empty() && std::ranges::all_of(rows, is_mostly_grey)) return true;
  constexpr std::ptrdiff_t most_mistakes = 2;
  return std::ranges::count_if(rows, std::not_fn(could_be_a_row)) <= most_mistakes &&
         (std::ranges::any_of(rows, shows_a_grid) ||
          (rows.size() > 1 && std::ranges::all_of(rows, is_open_at_right)));
}

}  // namespace

WellFile read_well(std::string_view bytes, const std::string& name) {
  if (bytes.size() > small_file_limit) {
    throw BadInput(tr("{file} is larger than the limit of {size} MB for a well", name,
                      small_file_limit / megabyte));
  }
  const std::string text = TextDecoder().decode(bytes);
  refuse_unmarked_utf16(text, name);
  const std::optional<FumenStart> start = first_fumen(text, name);
  if (start && start->board.find('?') != std::string::npos)
    throw BadInput(name + ": " +
                   tr("this fumen is damaged: its first board has a cell that is no block"));
  const std::vector<GridRow> rows = start ? rows_of_board(start->board) : rows_of_text(text);
  if (rows.empty()) throw BadInput(tr("{file} holds no well: it has no rows, and no fumen", name));

  WellFile file;
  if (start) file.quiz = start->quiz;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::size_t y = rows.size() - 1 - i;
    if (const std::string fault = fault_in(rows[i], y); !fault.empty()) {
      const std::string place = start ? tr("{file}: row {row} from the floor", name, y + 1)
                                      : place_in(name, rows[i].number);
      throw BadInput(fmt::format("{}: {}", place, fault));
    }
    // Rows with a gap between them may well be two wells.
    if (i > 0 && rows[i].number - rows[i - 1].number != rows[1].number - rows[0].number) {
      throw BadInput(
          place_in(name, rows[i].number) + ": " +
          tr("there is a gap between the rows, as if this were two wells; give only one"));
    }
    for (int x = 0; x < Well::width; ++x) {
      if (const std::size_t block = block_letters.find(rows[i].cells[x]);
          block != std::string::npos)
        file.well.fill({x, static_cast<int>(y)}, static_cast<Block>(block));
    }
  }
  if (file.well.empty())
    throw BadInput(name + ": " +
                   tr("this well is empty, as every game's is; fill some cells with X"));
  return file;
}

bool holds_a_fumen(std::string_view bytes) {
  return first_fumen(TextDecoder().decode(bytes.substr(0, small_file_limit)), "").has_value();
}

bool holds_a_well(std::string_view bytes) {
  try {
    const std::string text = TextDecoder().decode(bytes.substr(0, small_file_limit));
    const std::optional<FumenStart> start = first_fumen(text, "");
    return start ? start->board.find_first_not_of('.') != std::string::npos
                 : is_grid(rows_of_text(text));
  } catch (const BadInput&) {
    return false;  // The reader of recordings will say what is wrong with it.
  }
}

}  // namespace drought::recordings
