#pragma once

#include "game/recordings/tables/layout.hpp"

namespace drought::recordings {

/// What one column of a sample holds.
struct Column {
  std::size_t index = 0;
  /// The heading is empty if the table has no header.
  std::string heading;
  Topic topic = Topic::other;
  /// These are the cells that are not empty, leaving out those of headings and headers.
  std::vector<std::string_view> values;
  std::size_t different_values = 0;
  /// A stretch is a series of equal values.
  std::size_t stretches = 0;
  // Each of these is true if nearly every value is of that kind. A run is one or more pieces.
  bool holds_single_pieces = false;
  bool holds_runs = false;
  bool holds_digits = false;

  std::string number() const { return std::to_string(index + 1); }
  /// Returns the heading, or else the number, short enough for a message.
  std::string name() const;
};
using Columns = std::vector<const Column*>;

/// A sample as it looks when it is cut at one delimiter.
struct Table {
  Table(const Sample& sample, char own_delimiter);
  /// A table cannot be copied, since its columns point into its rows.
  Table(const Table&) = delete;

  Columns where(bool Column::* holds) const;
  /// Returns the column that has this heading or number, or null.
  const Column* find(const std::string& wanted) const;

  char delimiter;
  std::optional<Row> header;
  /// These are the rows under any titles and the header.
  std::vector<Row> rows;
  std::vector<Column> columns;
  /// The text has more than pieces and separators: a header, or a column of something else.
  bool is_tabular = false;
};

/// Fills in what ends a game, for a layout that has one column of pieces.
void find_game_ends(const Sample& sample, const Table& table, Layout& layout);

}  // namespace drought::recordings
