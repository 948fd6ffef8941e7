#include "game/recordings/tables/table.hpp"

#include <algorithm>
#include <map>

#include "game/recordings/words.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

std::ptrdiff_t filled(const Row& row) {
  return std::ranges::count_if(row.cells, [](const Row::Cell& cell) { return !cell.text.empty(); });
}

bool numeric(const Row::Cell& cell) { return !cell.text.empty() && is_digit(cell.text[0]); }

/// A row under the header gives units if it has fewer words than that, leaving out those in
/// brackets.
bool gives_units(const Row& row, const Row& header) {
  const auto is_word = [](const Row::Cell& cell) {
    return !cell.text.empty() && (is_letter(cell.text[0]) || (cell.text[0] & 0x80) != 0) &&
           lower_case(cell.text) != "n/a";
  };
  return std::ranges::count_if(row.cells, is_word) < std::ranges::count_if(header.cells, is_word);
}

/// A heading in another encoding still has its ASCII letters in their places.
std::string ascii_outline(std::string_view text) {
  return printable(lower_case(trimmed(text)), [](char32_t code) { return code < 0x80; });
}

}  // namespace

Table::Table(const Head& head, char delimiter) : delimiter_(delimiter), spelling_(head.spelling) {
  CellSplitter splitter(delimiter);
  rows_ = head.rows(splitter);
  std::map<std::size_t, int> widths;
  for (const Row& row : rows_) {
    if (++widths[row.cells.size()] >= widths[width_]) width_ = row.cells.size();
  }
  for (; first_ < std::min(rows_.size(), most_titles) && is_heading(first_); ++first_) {
    // Rows may leave off empty cells at their end, so a header can be wider than most.
    const std::size_t width = rows_[first_].cells.size();
    const bool fits = width == width_ || (width > width_ && widths[width] > 1);
    if (!fits || (filled(rows_[first_]) < 2 && !rows_[first_].cells[0].text.empty())) continue;
    if (header_ && gives_units(rows_[first_], *header())) continue;
    header_ = first_;
    width_ = width;
  }
  // So can the rows in which every column still has a piece.
  if (!header_ && first_ < rows_.size() && widths[rows_[first_].cells.size()] > 1)
    width_ = std::max(width_, rows_[first_].cells.size());
}

bool Table::holds(std::string_view cell, Holding holding) const {
  switch (holding) {
    case Holding::a_piece: return cell.size() < 20 && spelling_.count(cell) == 1;
    case Holding::a_digit: return cell.size() == 1 && is_digit(cell[0]);
    case Holding::pieces: break;
  }
  const auto in_place = [&](char c) { return spelling_.piece(c) || is_separator(c); };
  // A typo in a long run is to be reported there.
  const std::string latin = in_latin(cell);
  return !cell.empty() && 10 * std::ranges::count_if(latin, in_place) >= 9 * std::ssize(latin) &&
         !is_prose(cell);
}

bool Table::is_heading(std::size_t index) const {
  constexpr std::size_t a_long_run = 7;
  const Row& row = rows_[index];
  const auto is_run = [&](const Row::Cell& cell) {
    return cell.text.size() >= a_long_run && holds(cell.text, Holding::pieces);
  };
  if (std::ranges::any_of(row.cells, is_run)) return false;
  const auto words = std::ranges::count_if(
      row.cells, [&](const Row::Cell& cell) { return cell.text.size() > 1 && !numeric(cell); });
  const bool over_numbers =
      index + 1 < rows_.size() && std::ranges::any_of(rows_[index + 1].cells, numeric);
  const bool has_data = std::ranges::any_of(row.cells, [this](const Row::Cell& cell) {
    return (holds(cell.text, Holding::a_piece) && topic_of(cell.text) != Topic::part_of_game) ||
           holds(cell.text, Holding::a_digit);
  });
  // Below what looked like a header, anything but the true one is data, typos and all.
  if (header_) {
    const auto long_word = [&](const Row::Cell& cell) {
      return cell.text.size() > 2 && !numeric(cell) && !holds(cell.text, Holding::a_piece);
    };
    return std::ranges::all_of(row.cells, long_word) ||
           (over_numbers && !has_data && std::ranges::none_of(row.cells, numeric));
  }
  // A data frame's index has no heading, and its columns may have numbers for theirs.
  if (index == 0 && over_numbers && row.cells[0].text.empty() && numeric(rows_[1].cells[0]))
    return true;
  const auto pieces = std::ranges::count_if(
      row.cells, [this](const Row::Cell& cell) { return holds(cell.text, Holding::a_piece); });
  if (row.cells.size() != width_) return pieces <= words && (words > 0 || !has_data);
  if (!has_data) return words > 0 || std::ranges::none_of(row.cells, numeric);
  // A heading such as "t" or "i" is told from a piece by standing over numbers.
  return over_numbers && std::ranges::none_of(row.cells, numeric);
}

std::pair<int, int> Table::hits_and_misses(std::size_t column, Holding holding) const {
  std::pair<int, int> counts;
  for (const Row& row : rows()) {
    const std::string_view cell = row.text(column);
    if (!row.heading && !cell.empty() && (cell != heading(column) || cell.size() == 1))
      ++(holds(cell, holding) ? counts.first : counts.second);
  }
  return counts;
}

std::vector<std::size_t> Table::columns_of(Holding holding) const {
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < width_; ++column) {
    const auto [hits, misses] = hits_and_misses(column, holding);
    if (hits > misses && misses <= std::max(1, hits / 10)) found.push_back(column);
  }
  return found;
}

bool Table::is_table() const {
  if (width_ < 2 || rows().empty()) return false;
  if (header_ && delimiter_ != ' ') return true;
  for (std::size_t column = 0; column < width_; ++column) {
    const auto foreign = std::ranges::count_if(rows(), [&](const Row& row) {
      return !row.text(column).empty() && spelling_.count(row.text(column)) == 0;
    });
    if (foreign > std::max(1, hits_and_misses(column, Holding::a_piece).first) &&
        2 * foreign > std::ssize(rows()))
      return true;
  }
  return false;
}

std::string Table::name_of(std::size_t column) const {
  return heading(column).empty() ? std::to_string(column + 1) : std::string(heading(column));
}

std::optional<std::size_t> Table::named(const std::string& wanted) const {
  for (std::size_t column = 0; column < width_ && !rows().empty(); ++column) {
    const std::string name = name_of(column);
    const bool garbled = printable(name) != name;
    if (lower_case(name) == lower_case(composed(std::string(trimmed(wanted)))) ||
        std::to_string(column + 1) == wanted ||
        (garbled && ascii_outline(name) == ascii_outline(wanted)))
      return column;
  }
  return std::nullopt;
}

}  // namespace drought::recordings
