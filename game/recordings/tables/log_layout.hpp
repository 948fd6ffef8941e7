#pragma once

#include "game/recordings/tables/layout.hpp"

namespace drought::recordings {

/// Which cells of a log have the drops, whose they are, and what puts them in order.
struct LogLayout {
  /// In a log that is not CSV, `dialect.labelled` is false, and the lines have their labels cut off
  /// only if `named_lines` is set.
  Dialect dialect;
  bool named_lines = false;
  std::optional<Row> header;
  std::vector<std::size_t> drops{pieces_cell};
  /// Together, these columns name the player.
  std::vector<std::size_t> names;

  /// This column numbers the pulls, or has their times.
  struct Order {
    std::size_t index = 0;
    std::string heading;
    bool is_time = false;
    /// This is false for dates that may have their day or their month first.
    bool can_sort = true;
  };
  std::optional<Order> order;
  std::vector<std::string> notes;
};

/// Throws BadInput for a text that is no log, and LayoutInDoubt for an ambiguous one.
LogLayout find_log_layout(const Sample& sample);

/// Returns the size of the label that a line starts with, as in "Ann: common rare" or "Ann,common".
std::size_t size_of_name(std::string_view line, const Spelling& spelling);
/// Returns a number by which a count or a time can be sorted. In a date that ends with its year,
/// the day may be taken for the month, so that is only good for telling which way a log runs.
std::optional<double> place_in_order(std::string_view cell);

}  // namespace drought::recordings
