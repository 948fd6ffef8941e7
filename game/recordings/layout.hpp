#pragma once

#include "game/recordings/reader.hpp"
#include "game/recordings/rows.hpp"

namespace drought::recordings {

/// Where in a text the pieces are.
struct Layout {
  /// The lines before this are titles and headers.
  std::uint64_t first_line = 1;
  /// 0 if the text is all pieces, and not a table.
  char delimiter = 0;
  std::size_t column = 0;
  std::vector<std::string> notes;
  bool mostly_letters = false;
};

/// `whole` says whether the head is the entire text.
Layout find_layout(std::string_view head, bool whole, const Spelling& spelling,
                   const std::string& column, const std::string& name);

/// Streams the pieces of a text with a known layout to a sink.
class PieceScanner {
 public:
  PieceScanner(const Layout& layout, const Spelling& spelling, const std::string& name,
               const Sink& sink)
      : layout_(layout), spelling_(spelling), name_(name), sink_(sink), rows_(layout.delimiter) {}

  void feed(std::string_view text);
  void finish();

 private:
  void take_plain(std::string_view rest);
  void take_row(const Row& row);

  const Layout& layout_;
  const Spelling& spelling_;
  const std::string& name_;
  const Sink& sink_;
  Place place_;
  RowSplitter rows_;
  bool in_comment_ = false;
  bool found_any_ = false;
  std::vector<Symbol> pieces_;
};

inline std::optional<Symbol> piece_in(const Row::Cell& cell, const Spelling& spelling) {
  return cell.text.size() == 1 ? spelling.piece(cell.text[0]) : std::nullopt;
}

}  // namespace drought::recordings
