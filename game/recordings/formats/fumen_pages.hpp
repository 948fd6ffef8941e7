#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "randomizers/core/alphabet.hpp"

namespace drought::recordings {

/// As much of a fumen's diagram as tells of the pieces.
struct FumenPage {
  /// The one that it locks.
  std::optional<Symbol> placed;
  /// Empty unless it brings a new one. A '?' stands for what is not ASCII.
  std::string comment;
};

/// Takes pages from the digits after a fumen's mark.
class FumenPages {
 public:
  /// In order of value. A '?' may also come, where the text can be wrapped.
  static constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  /// `cells` is the size of that version's board.
  FumenPages(std::string_view data, int cells) : data_(data), cells_(cells) {}

  /// Throws BadInput, with a cause that reads on from "this fumen".
  FumenPage next();
  /// How many digits have been taken.
  std::size_t taken() const { return taken_; }
  /// Whether a page has said that more are to come with the same board.
  bool owes_pages() const { return unchanged_ > 0; }
  /// Returns the cells of the first page's board, row by row from the top, without the row of
  /// garbage under the floor. '.' is empty, 'X' is grey, and '?' is a value that no block has.
  std::string first_board() const { return first_board_.substr(0, cells_ - 10); }

 private:
  int take(int count);
  void read_board();
  std::string comment();

  std::string_view data_;
  int cells_;
  std::size_t taken_ = 0;
  std::size_t page_ = 0;
  int unchanged_ = 0;
  std::string first_board_;
};

/// With each %XX and %uXXXX as its character.
std::string unescaped(std::string_view text);

}  // namespace drought::recordings
