#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "randomizers/core/alphabet.hpp"

namespace drought::recordings {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// Quotes count, since spreadsheets put them round cells.
inline bool is_separator(char c) {
  return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"';
}

/// Which characters are pieces: the letters, and the digits that --order names.
class Spelling {
 public:
  explicit Spelling(std::string_view order);

  std::optional<Symbol> piece(char c) const { return pieces_[static_cast<unsigned char>(c)]; }
  bool has_digits() const { return has_digits_; }
  /// Why a character or cell is no piece. Among letters, a digit is only a typo.
  std::string complaint(std::string_view text, bool among_letters) const;

 private:
  std::array<std::optional<Symbol>, 256> pieces_{};
  bool has_digits_;
};

}  // namespace drought::recordings
