#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "randomizers/core/alphabet.hpp"

namespace drought::recordings {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
/// Quotes count, since spreadsheets put them round cells.
inline bool is_separator(char c) {
  return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"';
}

/// How pieces are written: as letters, as the digits that --order names, or by name, like "T-piece"
/// and "Square".
class Spelling {
 public:
  explicit Spelling(std::string_view order);

  std::optional<Symbol> piece(char c) const { return pieces_[static_cast<unsigned char>(c)]; }
  bool has_digits() const { return has_digits_; }

  /// Adds the pieces of a text, and returns where the first character stands that is none, if any.
  std::optional<std::size_t> read(std::string_view text, std::vector<Symbol>& pieces) const;
  /// How many pieces the text is, or 0 if it has anything else. Letters that only look like pieces
  /// count here, so that they are found where the pieces are, and named.
  std::size_t count(std::string_view text) const;

  /// Why a character or cell is no piece. Among letters, a digit is only a typo.
  std::string complaint(std::string_view text, bool among_letters) const;

 private:
  std::array<std::optional<Symbol>, 256> pieces_{};
  bool has_digits_;
};

/// With each Cyrillic or Greek letter that looks like a piece changed to that piece.
std::string in_latin(std::string_view text);

}  // namespace drought::recordings
