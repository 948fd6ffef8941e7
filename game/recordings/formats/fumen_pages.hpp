#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "randomizers/core/alphabet.hpp"

namespace drought::recordings {

/// What one page of a fumen says of the pieces.
struct FumenPage {
  /// The page locks this piece into the board.
  std::optional<Symbol> placed;
  /// The comment is empty unless it is new on this page. A '?' stands for what is not ASCII.
  std::string comment;
};

/// Takes pages from the digits after a fumen's mark.
class FumenPages {
 public:
  /// These are the digits from 0 to 63.
  static constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  /// `cells` is the size of that version's board.
  FumenPages(std::string_view data, int cells) : data_(data), cells_(cells) {}

  /// Throws BadInput with the cause, but without the name of the file.
  FumenPage next();
  /// Returns how many digits have been taken.
  std::size_t taken() const { return taken_; }
  /// Returns true if a page has said that more are to come with the same board.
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

/// Returns the text with each %XX and %uXXXX changed to its character.
std::string unescaped(std::string_view text);

}  // namespace drought::recordings
