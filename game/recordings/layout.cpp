#include "game/recordings/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/support/text.hpp"

namespace drought::recordings {
namespace {

constexpr std::size_t most_titles = 10;

/// A line's characters before any comment, separators apart.
struct Line {
  std::uint64_t number = 0;
  std::string text;
  int pieces = 0;
  int digits = 0;
  int others = 0;
  /// The most pieces in a row, and how many end the line.
  int longest_run = 0;
  int run = 0;

  int size() const { return pieces + digits + others; }
  /// Words are mostly in mixed case, and so get less benefit of the doubt.
  bool nearly_all_pieces() const {
    const bool mixed_case = lower_case(text) != text &&
                            std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    return 100 * pieces >= (mixed_case ? 90 : 82) * size() || longest_run >= 14;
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
      line.longest_run = std::max(line.longest_run, ++line.run);
    } else if (!is_separator(c)) {
      ++(is_digit(c) ? line.digits : line.others);
      line.run = 0;
    }
  }
  std::erase_if(lines, [](const Line& line) { return line.size() == 0; });
  return lines;
}

void add_notes(const std::vector<Line>& lines, Layout& layout) {
  for (const Line& line : lines) {
    const std::string text(trimmed(line.text));
    if (line.number < layout.first_line) {
      layout.notes.push_back(
          fmt::format("Skipped line {} as a title or header: {}", line.number, in_quotes(text)));
      continue;
    }
    const bool capitalised =
        text.size() > 2 && lower_case(text) != text && lower_case(text.substr(1)) == text.substr(1);
    if (capitalised && layout.delimiter == 0 && lines.size() > 1) {
      layout.notes.push_back(
          fmt::format("Line {} was read as pieces: {}. If it is a title, put a # before it.",
                      line.number, in_quotes(text)));
    }
    break;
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
    for (; first_ < std::min(rows_.size(), most_titles) && is_heading(first_); ++first_) {
      // Rows may leave off empty cells at their end, so a header can be wider than most.
      const std::size_t width = rows_[first_].cells.size();
      const bool fits = width == width_ || (width > width_ && widths[width] > 1);
      if (!fits || (filled(rows_[first_]) < 2 && !rows_[first_].cells[0].text.empty())) continue;
      header_ = first_;
      width_ = width;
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
    const auto rows = std::span(rows_).subspan(first_);
    const auto is_piece = [this](char c) { return spelling_.piece(c) || is_separator(c); };
    for (std::size_t column = 0; column < width_; ++column) {
      const auto foreign = std::ranges::count_if(rows, [&](const Row& row) {
        return column < row.cells.size() && !std::ranges::all_of(row.cells[column].text, is_piece);
      });
      if (foreign > std::max(1, count(column, false).first)) return true;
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

  static std::ptrdiff_t filled(const Row& row) {
    return std::ranges::count_if(row.cells,
                                 [](const Row::Cell& cell) { return !cell.text.empty(); });
  }

  bool is_heading(std::size_t index) const {
    const Row& row = rows_[index];
    const auto numeric = [](const Row::Cell& cell) {
      return !cell.text.empty() && is_digit(cell.text[0]);
    };
    const auto words = std::ranges::count_if(
        row.cells, [&](const Row::Cell& cell) { return cell.text.size() > 1 && !numeric(cell); });
    const bool over_numbers =
        index + 1 < rows_.size() && std::ranges::any_of(rows_[index + 1].cells, numeric);
    const bool has_data = std::ranges::any_of(row.cells, [this](const Row::Cell& cell) {
      return holds(cell, false) || holds(cell, true);
    });
    // Below what looked like a header, anything but the true one is data, typos and all.
    if (header_) {
      const auto long_word = [&](const Row::Cell& cell) {
        return cell.text.size() > 2 && !numeric(cell);
      };
      return std::ranges::all_of(row.cells, long_word) ||
             (over_numbers && !has_data && std::ranges::none_of(row.cells, numeric));
    }
    // A data frame's index has no heading, and its columns may have numbers for theirs.
    if (index == 0 && over_numbers && row.cells[0].text.empty() && numeric(rows_[1].cells[0]))
      return true;
    if (row.cells.size() != width_) return words > 0 || !has_data;
    if (!has_data) return words > 0 || std::ranges::none_of(row.cells, numeric);
    // A heading such as "t" or "i" is told from a piece by standing over numbers.
    return over_numbers && std::ranges::none_of(row.cells, numeric);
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

/// The pieces start on the first line that is nearly all pieces, or one typo away from its
/// neighbour. If there is none, the scanner is to say what is wrong with the likeliest line.
Layout plain_layout(const std::vector<Line>& lines) {
  const auto leading = std::span(lines).first(std::min(lines.size(), most_titles + 1));
  auto first = std::ranges::find_if(leading, &Line::nearly_all_pieces);
  if (first != leading.end() && first != leading.begin()) {
    const Line& before = *std::prev(first);
    if (before.size() == first->size() && before.pieces + 1 == before.size()) --first;
  }
  if (first == leading.end()) first = std::ranges::find(leading, 0, &Line::others);
  if (first == leading.end()) first = std::ranges::max_element(leading, {}, &Line::pieces);
  return {first == leading.end() ? 1 : first->number};
}

Layout named_column(const std::vector<Table>& tables, const std::vector<Line>& lines,
                    const std::string& wanted, const std::string& name) {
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
  if (lower_case(wanted) == "all") return plain_layout(lines);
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
        fmt::format("{}: more than one column could be the pieces ({}); choose with --column, or "
                    "read across with --column all",
                    name, shortened(joined(table.names(columns)), 100)));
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

}  // namespace

Layout find_layout(std::string_view head, bool whole, const Spelling& spelling,
                   const std::string& column, const std::string& name) {
  const std::vector<Line> lines = lines_of(head, spelling);
  std::vector<Table> tables;
  for (const char delimiter : {',', ';', '\t', ' '})
    tables.emplace_back(head, whole, delimiter, spelling);
  Layout layout = column.empty() ? likely_column(tables, lines, name).value_or(plain_layout(lines))
                                 : named_column(tables, lines, column, name);
  add_notes(lines, layout);
  int letters_lead = 0;
  for (const Line& line : lines)
    letters_lead += line.number < layout.first_line ? 0 : line.pieces - line.digits;
  layout.mostly_letters = letters_lead > 0 && !spelling.has_digits();
  return layout;
}

}  // namespace drought::recordings
