#include "game/recordings/tables/table.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

bool is_numeric(std::string_view cell) { return !cell.empty() && is_digit(cell[0]); }
bool is_one_digit(std::string_view cell) { return cell.size() == 1 && is_digit(cell[0]); }

/// A long run may have a typo, which is then reported in its place.
bool is_run(std::string_view cell, const Spelling& spelling) {
  if (spelling.by_name()) return spelling.count(cell) > 0;
  const auto fits = [&](char c) { return spelling.piece(c) || is_separator(c); };
  const std::string latin = in_latin(cell);
  return !cell.empty() && 10 * std::ranges::count_if(latin, fits) >= 9 * std::ssize(latin) &&
         !is_prose(cell);
}

template <class Test>
std::size_t cells_that(const Row& row, Test test) {
  return std::ranges::count_if(row.cells, test, &Row::Cell::text);
}

/// A row under the header gives units if it has fewer words, leaving out those in brackets.
bool gives_units(const Row& row, const Row& header) {
  const auto is_word = [](std::string_view cell) {
    return !cell.empty() && (is_letter(cell[0]) || (cell[0] & 0x80) != 0) && !is_among(cell, "n/a");
  };
  return cells_that(row, is_word) < cells_that(header, is_word);
}

/// Returns true if a row is a title or a header, and not data. Most rows have `width` cells.
bool is_above_data(const Table& table, std::size_t index, std::size_t width,
                   const Spelling& spelling) {
  const Row& row = table.rows[index];
  const auto is_piece = [&](std::string_view cell) { return spelling.is_one_piece(cell); };
  const auto is_word = [](std::string_view cell) { return cell.size() > 1 && !is_numeric(cell); };
  const auto is_datum = [&](std::string_view cell) {
    return (is_piece(cell) && topic_of(cell) != Topic::part_of_game) || is_one_digit(cell);
  };
  if (cells_that(row, [&](std::string_view cell) {
        return cell.size() >= 7 && is_run(cell, spelling);
      }) > 0)
    return false;
  const bool has_data = cells_that(row, is_datum) > 0;
  const bool has_numbers = cells_that(row, is_numeric) > 0;
  const bool over_numbers =
      index + 1 < table.rows.size() && cells_that(table.rows[index + 1], is_numeric) > 0;
  // Below what looked like a header, anything but the true header is data, typos and all.
  if (table.header) {
    const auto is_long_word = [&](std::string_view cell) {
      return cell.size() > 2 && is_word(cell) && !is_piece(cell);
    };
    return cells_that(row, is_long_word) == row.cells.size() ||
           (over_numbers && !has_data && !has_numbers);
  }
  // A data frame's index has no heading, and its columns may have numbers for theirs.
  if (index == 0 && over_numbers && row.text(0).empty() && is_numeric(table.rows[1].text(0)))
    return true;
  const std::size_t words = cells_that(row, is_word);
  if (row.cells.size() != width)
    return cells_that(row, is_piece) <= words && (words > 0 || !has_data);
  // A heading such as "t" or "i" is told from a piece by standing over numbers.
  return has_data ? over_numbers && !has_numbers : words > 0 || !has_numbers;
}

/// Takes the titles and the header out of a table's rows, and returns the table's width.
std::size_t take_header(Table& table, const Spelling& spelling) {
  std::map<std::size_t, int> widths;
  std::size_t width = 0;
  for (const Row& row : table.rows) {
    if (++widths[row.cells.size()] >= widths[width]) width = row.cells.size();
  }
  // Rows may leave off empty cells at their end, so the header or the first row can be wider.
  const auto fits = [&](const Row& row) {
    return row.cells.size() == width || (row.cells.size() > width && widths[row.cells.size()] > 1);
  };
  std::size_t first = 0;
  for (; first < std::min(table.rows.size(), most_titles) &&
         is_above_data(table, first, width, spelling);
       ++first) {
    const Row& row = table.rows[first];
    const bool title =
        !row.text(0).empty() && cells_that(row, std::not_fn(&std::string::empty)) == 1;
    if (!fits(row) || title || (table.header && gives_units(row, *table.header))) continue;
    table.header = row;
    width = row.cells.size();
  }
  table.rows.erase(table.rows.begin(), table.rows.begin() + first);
  const bool first_decides = !table.header && !table.rows.empty() && fits(table.rows[0]);
  return first_decides ? table.rows[0].cells.size() : width;
}

/// Fills in what follows from a column's heading and values.
void describe(Column& column, const Spelling& spelling) {
  const std::vector<std::string_view>& values = column.values;
  const auto nearly_all = [&](auto test) {
    const std::size_t hits = std::ranges::count_if(values, test);
    return 2 * hits > values.size() && values.size() - hits <= std::max<std::size_t>(1, hits / 10);
  };
  column.topic = topic_of(column.heading);
  column.different_values = std::set(values.begin(), values.end()).size();
  for (std::size_t i = 0; i < values.size(); ++i)
    column.stretches += i == 0 || values[i] != values[i - 1] ? 1 : 0;
  column.holds_single_pieces = nearly_all([&](auto value) { return spelling.is_one_piece(value); });
  column.holds_runs = nearly_all([&](auto value) { return is_run(value, spelling); });
  column.holds_digits = nearly_all(is_one_digit);
}

}  // namespace

std::string Column::name() const { return heading.empty() ? number() : shortened(heading, 30); }

Table::Table(const Sample& sample, char own_delimiter)
    : delimiter(own_delimiter), rows(sample.rows({own_delimiter})) {
  const Spelling& spelling = sample.spelling;
  columns.resize(take_header(*this, spelling));
  for (const Row& row : rows) {
    if (row.heading || row.repeats(header)) continue;
    for (std::size_t i = 0; i < std::min(row.cells.size(), columns.size()); ++i) {
      if (!row.text(i).empty()) columns[i].values.push_back(row.text(i));
    }
  }
  is_tabular = header && delimiter != ' ';
  for (Column& column : columns) {
    column.index = &column - columns.data();
    if (header) column.heading = header->text(column.index);
    describe(column, spelling);
    const auto is_other = [&](std::string_view value) { return spelling.count(value) == 0; };
    const std::size_t others = std::ranges::count_if(column.values, is_other);
    is_tabular = is_tabular || (others > 1 && 2 * others > rows.size());
  }
  is_tabular = is_tabular && columns.size() > 1 && !rows.empty();
}

Columns Table::where(bool Column::* holds) const {
  Columns found;
  for (const Column& column : columns) {
    if (column.*holds) found.push_back(&column);
  }
  return found;
}

const Column* Table::find(const std::string& wanted) const {
  std::string heading = lower_case(trimmed(wanted));
  compose_accents(heading);
  // A heading in another encoding still has its ASCII letters in their places.
  const auto in_ascii = [](std::string_view text) {
    return printable(text, [](char32_t code) { return code < 0x80; });
  };
  const auto found = std::ranges::find_if(columns, [&](const Column& column) {
    const std::string own = lower_case(column.heading);
    return (own == heading && !own.empty()) || column.number() == heading ||
           (printable(own) != own && in_ascii(own) == in_ascii(heading));
  });
  return found == columns.end() || rows.empty() ? nullptr : &*found;
}

}  // namespace drought::recordings
