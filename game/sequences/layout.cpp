#include "game/sequences/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/text.hpp"

namespace drought::sequences {
namespace {

constexpr std::size_t most_titles = 10;

/// A line's characters before any comment, separators apart.
struct Line {
  std::uint64_t number = 0;
  std::string text;
  int pieces = 0;
  int digits = 0;
  int others = 0;

  int size() const { return pieces + digits + others; }
  /// Words are mostly in mixed case, and so get less benefit of the doubt.
  bool nearly_all_pieces() const {
    const bool mixed_case = lower_case(text) != text &&
                            std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    return 100 * pieces >= (mixed_case ? 90 : 82) * size();
  }
};

std::vector<Line> lines_of(std::string_view head, const Spelling& spelling) {
  std::vector<Line> lines;
  Place place;
  bool in_comment = false;
  for (const char c : head) {
    if (!place.advance(c)) continue;
    in_comment = !place.ends_line() && (in_comment || c == '#');
    if (in_comment || place.ends_line()) continue;
    if (lines.empty() || lines.back().number != place.line) lines.push_back({place.line});
    Line& line = lines.back();
    line.text += c;
    if (spelling.piece(c)) {
      ++line.pieces;
    } else if (!is_separator(c)) {
      ++(is_digit(c) ? line.digits : line.others);
    }
  }
  std::erase_if(lines, [](const Line& line) { return line.size() == 0; });
  return lines;
}

void note_titles(const std::vector<Line>& lines, Layout& layout) {
  for (const Line& line : lines) {
    if (line.number >= layout.first_line) break;
    layout.notes.push_back(fmt::format("Skipped line {} as a title or header: {}", line.number,
                                       in_quotes(trimmed(line.text))));
  }
}

/// The rows under one delimiter, and which columns could be the pieces.
class Table {
 public:
  Table(std::string_view head, bool whole, char delimiter, const Spelling& spelling)
      : delimiter_(delimiter), spelling_(spelling) {
    RowSplitter splitter(delimiter);
    Place place;
    for (const char c : std::string(head) + (whole ? "\n" : "")) {
      if (const Row* row = place.advance(c) ? splitter.feed(place) : nullptr) rows_.push_back(*row);
    }
    std::map<std::size_t, int> widths;
    for (const Row& row : rows_) {
      if (++widths[row.cells.size()] >= widths[width_]) width_ = row.cells.size();
    }
    // Titles have another width, and a header has no pieces or digits for cells.
    while (first_ < std::min(rows_.size(), most_titles) && is_heading(rows_[first_])) {
      if (rows_[first_].cells.size() == width_) header_ = first_;
      ++first_;
    }
  }

  /// The columns whose cells are nearly all single pieces, or else single digits.
  std::vector<std::size_t> columns_of(bool digits) const {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < width_; ++column) {
      const auto [hits, misses] = count(column, digits);
      if (hits > 0 && misses <= std::max(1, hits / 10)) found.push_back(column);
    }
    return found;
  }

  /// Whether this is a table with one piece a row, and not pieces all through with separators.
  bool is_table() const {
    if (width_ < 2 || first_ == rows_.size()) return false;
    if (header_ && delimiter_ != ' ') return true;
    for (std::size_t column = 0; column < width_; ++column) {
      if (const auto [hits, misses] = count(column, false); misses > std::max(1, hits)) return true;
    }
    return false;
  }

  std::optional<std::size_t> named(const std::string& wanted) const {
    for (std::size_t column = 0; column < width_ && first_ < rows_.size(); ++column) {
      if (lower_case(name_of(column)) == lower_case(trimmed(wanted)) ||
          std::to_string(column + 1) == wanted)
        return column;
    }
    return std::nullopt;
  }

  std::vector<std::string> names(const std::vector<std::size_t>& columns) const {
    std::vector<std::string> all(columns.size());
    std::ranges::transform(columns, all.begin(),
                           [this](std::size_t column) { return shortened(name_of(column), 30); });
    return all;
  }

  Layout layout(std::size_t column) const { return {rows_[first_].line, delimiter_, column}; }

 private:
  bool holds(const Row::Cell& cell, bool digits) const {
    return digits ? cell.text.size() == 1 && is_digit(cell.text[0])
                  : piece_in(cell, spelling_).has_value();
  }

  bool is_heading(const Row& row) const {
    const auto wordy = [](const Row::Cell& cell) {
      return cell.text.size() > 1 && !is_digit(cell.text[0]);
    };
    const auto data = [this](const Row::Cell& cell) {
      return holds(cell, false) || holds(cell, true);
    };
    if (row.cells.size() != width_)
      return std::ranges::any_of(row.cells, wordy) || std::ranges::none_of(row.cells, data);
    // A heading such as "t" or "i" is no piece if the cell below it is none.
    const Row* below = &row == &rows_.back() ? nullptr : &row + 1;
    for (std::size_t column = 0; column < width_; ++column) {
      const bool repeated =
          !below || column >= below->cells.size() ||
          (holds(row.cells[column], false) == holds(below->cells[column], false) &&
           data(below->cells[column]));
      if (data(row.cells[column]) && (repeated || is_digit(row.cells[column].text[0])))
        return false;
    }
    return std::ranges::any_of(row.cells, wordy);
  }

  std::pair<int, int> count(std::size_t column, bool digits) const {
    std::pair<int, int> hits_and_misses;
    for (const Row& row : std::span(rows_).subspan(first_)) {
      if (column >= row.cells.size() || row.cells[column].text.empty()) continue;
      ++(holds(row.cells[column], digits) ? hits_and_misses.first : hits_and_misses.second);
    }
    return hits_and_misses;
  }

  std::string name_of(std::size_t column) const {
    return header_ ? rows_[*header_].cells[column].text : std::to_string(column + 1);
  }

  char delimiter_;
  const Spelling& spelling_;
  std::vector<Row> rows_;
  std::size_t width_ = 0;
  std::size_t first_ = 0;
  std::optional<std::size_t> header_;
};

Layout named_column(const std::vector<Table>& tables, const std::string& wanted,
                    const std::string& name) {
  std::vector<std::string> offered;
  for (const bool only_tables : {true, false}) {
    for (const Table& table : tables) {
      if (only_tables && !table.is_table()) continue;
      const std::vector<std::size_t> columns = table.columns_of(false);
      if (const auto column = table.named(wanted); column && (only_tables || !columns.empty()))
        return table.layout(*column);
      if (offered.empty()) offered = table.names(columns);
    }
  }
  throw BadInput(fmt::format("{} has no column {}{}", name, in_quotes(wanted),
                             offered.empty() ? "" : "; " + suggestion(wanted, offered)));
}

std::optional<Layout> likely_column(const std::vector<Table>& tables,
                                    const std::vector<Line>& lines, const std::string& name) {
  for (const Table& table : tables) {
    const std::vector<std::size_t> columns = table.columns_of(false);
    if (!table.is_table() || columns.empty()) continue;
    if (columns.size() == 1) return table.layout(columns[0]);
    throw BadInput(
        fmt::format("{}: more than one column could be the pieces ({}); choose with --column", name,
                    shortened(joined(table.names(columns)), 100)));
  }
  // With no letters anywhere, a column of digits is surely meant, and the scanner asks for --order.
  for (const Table& table : tables) {
    const std::vector<std::size_t> columns = table.columns_of(true);
    if (table.is_table() && !columns.empty() &&
        std::ranges::none_of(lines, &Line::nearly_all_pieces))
      return table.layout(columns.back());
  }
  return std::nullopt;
}

/// If no line is pieces, none is skipped, so that the scanner says what is wrong with the first
/// that could have been meant.
Layout plain_layout(const std::vector<Line>& lines) {
  const auto leading = std::span(lines).first(std::min(lines.size(), most_titles + 1));
  auto first = std::ranges::find_if(leading, &Line::nearly_all_pieces);
  if (first == leading.end()) first = std::ranges::find(leading, 0, &Line::others);
  return {first == leading.end() ? 1 : first->number};
}

}  // namespace

Layout find_layout(std::string_view head, bool whole, const Spelling& spelling,
                   const std::string& column, const std::string& name) {
  const std::vector<Line> lines = lines_of(head, spelling);
  std::vector<Table> tables;
  for (const char delimiter : {',', ';', '\t', ' '})
    tables.emplace_back(head, whole, delimiter, spelling);
  Layout layout = column.empty() ? likely_column(tables, lines, name).value_or(plain_layout(lines))
                                 : named_column(tables, column, name);
  note_titles(lines, layout);
  return layout;
}

}  // namespace drought::sequences
