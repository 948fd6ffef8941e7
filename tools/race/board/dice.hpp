#pragma once

#include <string>
#include <string_view>

namespace drought::race {

/// Dice that are rolled together and added up.
struct Dice {
  static constexpr int max_count = 4;
  static constexpr int max_faces = 20;

  int count = 1;
  int faces = 6;

  /// Returns true if the text is written like "2d6" or "d20", whatever its numbers.
  static bool is_notation(std::string_view text);
  /// Throws BadInput unless the text names dice within the limits.
  static Dice parse(std::string_view text);

  int highest() const { return count * faces; }
  /// Writes the dice as in "2d6".
  std::string notation() const;
  bool operator==(const Dice&) const = default;
};

}  // namespace drought::race
