#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace drought::race {

enum class Effect : std::uint8_t { none, roll_again, roll_back, skip, restart, instant_win, arrow };
enum class Overshoot : std::uint8_t { win, stay, bounce };

/// As in board files: "roll_again" and so on.
std::string effect_name(Effect effect);

struct Square {
  Effect effect = Effect::none;
  /// Where an arrow leads.
  int head = 0;
  /// Only marks the square for the statistics.
  bool trap = false;
};

struct Board {
  static constexpr int max_squares = 100'000;

  /// A built-in board's id, or the `name` in a user's file.
  std::string id;
  std::string name;
  Overshoot overshoot = Overshoot::win;
  /// Whether an arrow's head takes effect in its turn.
  bool arrows_chain = false;
  /// From the start, 0, to the finish.
  std::vector<Square> squares;
  /// Where the file may not mean what it says.
  std::vector<std::string> warnings;

  int finish() const { return static_cast<int>(squares.size()) - 1; }
  /// The squares that have an effect.
  std::vector<int> special_squares() const;
  /// "arrow to 10", "skip"
  std::string describe(int square) const;
};

}  // namespace drought::race
