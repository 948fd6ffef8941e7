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
/// These are the names in board files, in the order of the enumerators.
inline const std::vector<std::string> overshoot_names{"win", "stay", "bounce"};
inline const std::vector<std::string> occupied_names{"share", "stay", "swap", "send-home"};

/// Returns an effect's name in board files, such as "roll_again".
std::string effect_name(Effect effect);

/// A board file gives each of these effects as a list of squares.
inline constexpr std::array listed_effects{
    Effect::roll_again, Effect::roll_back, Effect::repeat_move, Effect::skip,
    Effect::hold,       Effect::restart,   Effect::instant_win};

struct Square {
  Effect effect = Effect::none;
  /// The square that an arrow leads to.
  int head = 0;
  /// A trap is only counted, and has no effect on the game.
  bool trap = false;
  /// The number of turns that a skip costs.
  int turns = 1;

  bool operator==(const Square&) const = default;
};

/// The faces that the dice show, with the lowest first.
using Faces = std::vector<int>;
/// Writes faces as a board file does, as in "4+5".
std::string faces_text(const Faces& faces);

struct Board {
  static constexpr int max_squares = 100'000;
  /// This limits the turns of a skip, and `restart_after`.
  static constexpr int max_count = 100;
  static constexpr int max_first_rolls = 100;

  /// A built-in board's id, or the `name` in a user's file.
  std::string id;
  std::string name;
  Overshoot overshoot = Overshoot::win;
  Occupied occupied = Occupied::share;
  /// This is true if the square that an arrow leads to takes effect as well.
  bool arrows_chain = false;
  /// The squares run from the start, which is 0, to the finish.
  std::vector<Square> squares;
  Dice dice;
  /// The total that earns another roll, and how many of those in a turn send a player home. Each is
  /// 0 if the board has no such rule.
  int again_on = 0;
  int restart_after = 0;
  /// Each of these sets of faces leads from square 0 straight to its square.
  std::map<Faces, int> first_rolls;
  /// Each of these is a sentence about a place where the file may not mean what it says.
  std::vector<std::string> warnings;
  /// This has the "file:line" of each rule that only the dice can show to be wrong. Its keys are
  /// "again_on", the like of "first_roll 4+5", and the number of each square that repeats a move.
  std::map<std::string, std::string> places;

  int finish() const { return static_cast<int>(squares.size()) - 1; }
  /// Returns the squares that have an effect.
  std::vector<int> special_squares() const;
  /// Returns the number of squares that have an effect.
  int count(Effect effect) const;
  bool has_traps() const;
  /// Says what a square does, as in "arrow to 10" or "skip".
  std::string describe(int square) const;
  /// Names a rule of this board that the Habr article's boards lack, if there is one.
  std::optional<std::string> house_rule() const;
  /// Throws BadInput that starts with the rule's place in the file.
  [[noreturn]] void fail_at(const std::string& rule, std::string_view cause) const;
};

}  // namespace drought::race
