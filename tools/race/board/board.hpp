#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "randomizers/language/message.hpp"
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
  hold,
  stuck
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
    Effect::hold,       Effect::stuck,     Effect::restart,     Effect::instant_win};

struct Square {
  static constexpr int no_colour = -1;

  Effect effect = Effect::none;
  /// The square that an arrow leads to.
  int head = 0;
  /// A trap is only counted, and has no effect on the game.
  bool trap = false;
  /// The number of turns that a skip costs.
  int turns = 1;
  /// On a board with cards, every square after the start has a colour or else a picture.
  int colour = no_colour;
  bool picture = false;

  void make_plain() { *this = {.colour = colour, .picture = picture}; }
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
  static constexpr int max_colours = 12;
  static constexpr int max_pictures = 100;

  /// A built-in board's id, or the `name` in a user's file.
  std::string id;
  std::string name;
  Overshoot overshoot = Overshoot::win;
  Occupied occupied = Occupied::share;
  /// This is true if the square that an arrow leads to takes effect as well.
  bool arrows_chain = false;
  /// The squares run from 0 to the finish.
  std::vector<Square> squares;
  Dice dice;
  /// Players begin on this square, and a restart leads to it.
  int start = 0;
  /// A player must roll this total to be put on the start. It is 0 if the board has no such rule.
  int enter_on = 0;
  /// The total that earns another roll, and how many of those in a turn send a player home. Each is
  /// 0 if the board has no such rule.
  int again_on = 0;
  int restart_after = 0;
  /// Each of these sets of faces leads from the start straight to its square.
  std::map<Faces, int> first_rolls;
  /// These are the names of the colours, each once.
  std::vector<std::string> colours;
  /// The squares that have no picture take these colours in turn, over and over.
  std::vector<int> colour_order;
  /// Each of these is a sentence about a place where the file may not mean what it says.
  std::vector<std::string> warnings;
  /// This has the "file:line" of each rule that only the dice can show to be wrong. Its keys are
  /// "again_on", "enter_on", the like of "first_roll 4+5", and the number of each square that
  /// repeats a move.
  std::map<std::string, std::string> places;

  int finish() const { return static_cast<int>(squares.size()) - 1; }
  /// Returns the squares that have an effect.
  std::vector<int> special_squares() const;
  /// Returns the number of squares that have this effect.
  int count(Effect effect) const;
  bool has_traps() const;
  bool has_cards() const { return dice.are_cards(); }
  /// Returns the squares that have a picture.
  std::vector<int> pictures() const;
  /// Returns a card's name in board files, such as "red", "double red" or "picture 9".
  std::string card_name(const Face& card) const;
  /// Returns each card that the board could have, whether or not its deck does.
  std::vector<Face> possible_cards() const;
  /// Returns the name of each of those, with how many the deck has.
  std::vector<std::pair<std::string, int>> card_counts() const;
  /// Says what a square does as JSON and CSV have it, as in "arrow to 10" or "roll_again".
  std::string describe(int square) const;
  /// Says the same for a person to read, in the language that is in use.
  std::string effect_text(int square) const;
  /// Names a rule of this board that the Habr article's boards lack, if there is one.
  std::optional<Message> house_rule() const;
  /// Throws BadInput that starts with the rule's place in the file.
  [[noreturn]] void fail_at(const std::string& rule, std::string_view cause) const;
};

}  // namespace drought::race
