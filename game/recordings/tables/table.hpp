#pragma once

#include "game/recordings/tables/layout.hpp"

namespace drought::recordings {

/// The head of a text under one delimiter: its header, its rows, and what each column holds.
class Table {
 public:
  enum class Holding { a_piece, a_digit, pieces };

  Table(const Head& head, char delimiter);

  char delimiter() const { return delimiter_; }
  std::size_t width() const { return width_; }
  /// Null if it has none.
  const Row* header() const { return header_ ? &rows_[*header_] : nullptr; }
  /// Those under any titles and the header.
  std::span<const Row> rows() const { return std::span(rows_).subspan(first_); }

  /// Whether it has more than pieces and separators: a header, or a column of something else.
  bool is_table() const;
  /// The columns in which nearly every cell that is not empty holds that.
  std::vector<std::size_t> columns_of(Holding holding) const;

  /// Empty without a header.
  std::string_view heading(std::size_t column) const {
    return header_ ? header()->text(column) : "";
  }
  /// Its heading, or else its number.
  std::string name_of(std::size_t column) const;
  std::optional<std::size_t> named(const std::string& wanted) const;

 private:
  bool holds(std::string_view cell, Holding holding) const;
  bool is_heading(std::size_t index) const;
  std::pair<int, int> hits_and_misses(std::size_t column, Holding holding) const;

  char delimiter_;
  const Spelling& spelling_;
  std::vector<Row> rows_;
  std::size_t width_ = 0;
  std::size_t first_ = 0;
  std::optional<std::size_t> header_;
};

/// Fills in what ends a game, for a layout that has its one column of pieces.
void find_borders(const Head& head, const Table& table, Layout& layout);

}  // namespace drought::recordings
