#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/race/board/dice.hpp"

namespace drought::race {

enum class Effect : std::uint8_t {
  none,
  roll_again,
  roll_back,
  skip,
  restart,
  instant_win,
  arrow,
  repeat_move,
  hold
};
enum class Overshoot : std::uint8_t { win, stay, bounce };
/// What comes of ending a move where another player stands.
enum class Occupied : std::uint8_t { share, stay, swap, send_home };
/// As in board files, in the same orders.
inline const std::vector<std::string> overshoot_names{"win", "stay", "bounce"};
inline const std::vector<std::string> occupied_names{"share", "stay", "swap", "send-home"};

/// As in board files: "roll_again" and so on.
std::string effect_name(Effect effect);

/// Those that a file gives as a list of squares.
inline constexpr std::array listed_effects{
    Effect::roll_again, Effect::roll_back, Effect::repeat_move, Effect::skip,
    Effect::hold,       Effect::restart,   Effect::instant_win};

struct Square {
  Effect effect = Effect::none;
  /// Where an arrow leads.
  int head = 0;
  /// Only marks the square for the statistics.
  bool trap = false;
  /// How many a skip costs.
  int turns = 1;

  bool operator==(const Square&) const = default;
};

/// What the dice show, lowest first.
using Faces = std::vector<int>;
/// "4+5"
std::string faces_text(const Faces& faces);

struct Board {
  static constexpr int max_squares = 100'000;
  /// For a skip's turns, and for `restart_after`.
  static constexpr int max_count = 100;
  static constexpr int max_first_rolls = 100;

  /// A built-in board's id, or the `name` in a user's file.
  std::string id;
  std::string name;
  Overshoot overshoot = Overshoot::win;
  Occupied occupied = Occupied::share;
  /// Whether an arrow's head takes effect in its turn.
  bool arrows_chain = false;
  /// From the start, 0, to the finish.
  std::vector<Square> squares;
  Dice dice;
  /// The total that earns another roll, and how many of those in a turn send a player home. 0 is
  /// none.
  int again_on = 0;
  int restart_after = 0;
  /// Where these faces lead from square 0.
  std::map<Faces, int> first_rolls;
  /// Where the file may not mean what it says.
  std::vector<std::string> warnings;
  /// "file:line" of the rules that only the dice can show to be wrong: "again_on", "first_roll
  /// 4+5", and a square that repeats the move by its number.
  std::map<std::string, std::string> places;

  int finish() const { return static_cast<int>(squares.size()) - 1; }
  /// The squares that have an effect.
  std::vector<int> special_squares() const;
  /// How many squares have this one.
  int count(Effect effect) const;
  bool has_traps() const;
  /// "arrow to 10", "skip"
  std::string describe(int square) const;
  /// The key of a rule that the Habr article's boards do without, if this board has one.
  std::optional<std::string> house_rule() const;
  /// Throws BadInput, with the rule's place.
  [[noreturn]] void blame(const std::string& rule, std::string_view cause) const;
};

}  // namespace drought::race
