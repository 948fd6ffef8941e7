#include <algorithm>

#include "game/recordings/tables/rows.hpp"
#include "game/recordings/words.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

bool is_total_row(const Row& row) {
  const auto first =
      std::ranges::find_if(row.cells, [](const Row::Cell& cell) { return !cell.text.empty(); });
  if (first->text.size() < 3 || !is_letter(first->text[0])) return false;
  std::string line;
  for (const Row::Cell& cell : row.cells) (line += cell.text) += ' ';
  return is_total_line(line);
}

}  // namespace

void CellSplitter::end_cell() {
  constexpr std::size_t most_cells = 100'000;
  cell_.text.resize(cell_.text.find_last_not_of(" \t\r\n") + 1);
  cell_.text = composed(std::move(cell_.text));
  if (row_.cells.size() == most_cells)
    throw Fault{place_.line, place_.column, "this row passes the limit of 100,000 cells"};
  if (delimiter_ != ' ' || !cell_.text.empty()) row_.cells.push_back(std::move(cell_));
  cell_ = {.column = place_.column + 1};
  padded_ = false;
}

/// Whether an unquoted character shows the rest of the row to be a comment. A '#' also starts
/// colours, numbers and a spreadsheet's error values, which are only cells.
bool CellSplitter::starts_comment(char c) const {
  if (c != '#' && !cell_.text.starts_with('#')) return false;
  const std::string_view cell = trimmed(std::string_view(cell_.text).substr(0, 200));
  if (row_.cells.empty() && cell.starts_with('#')) {
    constexpr std::array<std::string_view, 6> errors{"#N/A",    "#REF!",  "#VALUE!",
                                                     "#DIV/0!", "#NAME?", "#NUM!"};
    return std::ranges::none_of(errors, [&](std::string_view error) {
      return c == delimiter_ ? error == cell : error.starts_with(std::string(cell) + c);
    });
  }
  return c == '#' && (cell.empty() ? !row_.cells.empty() && (delimiter_ == ' ' || padded_)
                                   : cell.size() == 1 || delimiter_ == ' ');
}

void CellSplitter::end_row(const Take& take) {
  end_cell();
  row_done_ = true;
  just_unquoted_ = false;
  const bool commented = std::exchange(in_comment_, false);
  const auto empty = [](const Row::Cell& cell) { return cell.text.empty(); };
  if (std::ranges::all_of(row_.cells, empty)) {
    row_.after_gap = row_.after_gap || !commented;
    return;
  }
  if (is_total_row(row_)) return;
  row_.heading = std::all_of(row_.cells.begin() + 1, row_.cells.end(), empty) &&
                 !numbered(Topic::game, row_.cells[0].text).empty();
  take(row_);
  row_.after_gap = false;
}

void CellSplitter::add(char c) {
  const bool doubled_quote = std::exchange(just_unquoted_, false) && c == '"';
  if (quoted_ && c == '"') {
    quoted_ = false;
    just_unquoted_ = true;
  } else if (!quoted_ && c == '"' && (cell_.text.empty() || doubled_quote)) {
    quoted_ = true;
    if (doubled_quote) cell_.text += c;
  } else if (!quoted_ && (c == delimiter_ || (delimiter_ == ' ' && c == '\t'))) {
    end_cell();
  } else if (cell_.text.empty() && (c == ' ' || c == '\t' || place_.ends_line())) {
    padded_ = true;
  } else {
    cell_.text += c;
  }
}

void CellSplitter::feed(std::string_view text, const Take& take) {
  for (const char c : text) {
    if (!place_.advance(c) || place_.line < first_line_) continue;
    if (std::exchange(row_done_, false)) {
      row_.cells.clear();
      row_.line = place_.line;
      cell_.column = 1;
    }
    if (!quoted_ && !in_comment_ && starts_comment(c)) {
      in_comment_ = true;
      if (cell_.text.starts_with('#')) cell_.text.clear();
    }
    if (place_.ends_line() && !quoted_) {
      end_row(take);
    } else if (!in_comment_) {
      add(c);
    }
  }
}

void CellSplitter::finish(const Take& take, bool cut) {
  if (quoted_ && !cut) throw Fault{row_.line, cell_.column, "a quote is never closed"};
  if (!row_done_) end_row(take);
}

}  // namespace drought::recordings
