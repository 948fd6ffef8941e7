#include "game/recordings/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/support/text.hpp"

namespace drought::recordings {

void fail(const std::string& name, std::uint64_t line, std::uint64_t column,
          std::string_view cause) {
  throw BadInput(fmt::format("{}: line {}, column {}: {}", name, line, column, cause));
}

void RowSplitter::end_cell() {
  constexpr std::size_t most_cells = 4096;
  cell_.text = trimmed(cell_.text);
  if ((delimiter_ != ' ' || !cell_.text.empty()) && row_.cells.size() < most_cells)
    row_.cells.push_back(cell_);
  cell_.text.clear();
}

/// Whether an unquoted character shows the rest of the row to be a comment. A '#' also starts
/// colours, numbers and a spreadsheet's error values, which are only cells.
bool RowSplitter::starts_comment(char c) const {
  const std::string_view cell = trimmed(cell_.text);
  if (row_.cells.empty() && cell.starts_with('#')) {
    constexpr std::array<std::string_view, 6> errors{"#N/A",    "#REF!",  "#VALUE!",
                                                     "#DIV/0!", "#NAME?", "#NUM!"};
    return std::ranges::none_of(errors, [&](std::string_view error) {
      return c == delimiter_ ? error == cell : error.starts_with(std::string(cell) + c);
    });
  }
  return c == '#' &&
         (cell.empty() ? !row_.cells.empty() && (delimiter_ == ' ' || !cell_.text.empty())
                       : cell.size() == 1 || delimiter_ == ' ');
}

const Row* RowSplitter::feed(const Place& place) {
  constexpr std::size_t longest_cell = 200;
  const char c = place.last;
  if (std::exchange(row_done_, false)) {
    row_.cells.clear();
    row_.line = place.line;
    cell_.column = 1;
  }
  const bool doubled_quote = std::exchange(just_unquoted_, false) && c == '"';
  const bool blank_so_far = trimmed(cell_.text).empty();
  if (!quoted_ && !in_comment_ && starts_comment(c)) {
    in_comment_ = true;
    if (trimmed(cell_.text).starts_with('#')) cell_.text.clear();
  }
  if (place.ends_line() && !quoted_) {
    end_cell();
    row_done_ = true;
    in_comment_ = false;
    return std::ranges::all_of(row_.cells, [](const Row::Cell& cell) { return cell.text.empty(); })
               ? nullptr
               : &row_;
  }
  if (in_comment_) return nullptr;
  if (quoted_ && c == '"') {
    quoted_ = false;
    just_unquoted_ = true;
  } else if (!quoted_ && c == '"' && (blank_so_far || doubled_quote)) {
    quoted_ = true;
    if (doubled_quote) cell_.text += c;
  } else if (!quoted_ && (c == delimiter_ || (delimiter_ == ' ' && c == '\t'))) {
    end_cell();
    cell_.column = place.column + 1;
  } else if (cell_.text.size() < longest_cell) {
    cell_.text += c;
  }
  return nullptr;
}

}  // namespace drought::recordings
