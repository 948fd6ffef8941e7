#pragma once

#include <functional>
#include <optional>

#include "game/bot/board.hpp"

// This is a beam search through the previews, for either style of play.
namespace drought::bot {

inline constexpr int max_previews = 6;
/// The search follows this many lines of play from one piece to the next, unless its judge asks for
/// more.
inline constexpr std::size_t beam_width = 12;
inline constexpr std::size_t widest_beam = 32;

/// A line of play is worth the gains of all its moves, plus the board's value after the last.
struct Rating {
  Placement move;
  double gain = 0;
  double board_value = 0;
};
using Ratings = std::array<Rating, 4 * max_width>;

/// An Evaluator rates moves for one style of play.
class Evaluator {
 public:
  virtual ~Evaluator() = default;
  /// Rates every straight drop that does not overflow, by shape and then from the left. Returns the
  /// part of `buffer` that it has filled.
  virtual std::span<const Rating> rate(const Board& board, Piece piece, Ratings& buffer) const = 0;
  /// Returns what it adds to a board's value to have this piece in hold.
  virtual double worth_in_hold(Piece /*piece*/) const { return 0; }
  virtual std::size_t lines_followed() const { return beam_width; }
};

/// A Hand is all the pieces that a player can see.
struct Hand {
  Piece piece = Piece::I;
  std::span<const Piece> previews;
  /// A bot fills an empty hold before it searches, so an empty `held` means that there is no hold.
  std::optional<Piece> held;
  /// The current piece cannot be swapped, though later ones can.
  bool hold_used = false;
};

struct Choice {
  /// This is true if the held piece is played in place of the current one.
  bool swap = false;
  Placement move;

  bool operator==(const Choice&) const = default;
};

/// An empty Allowed allows every move.
using Allowed = std::function<bool(const Choice&)>;

/// Returns the first move of the best line of play through all the pieces in hand, or else of the
/// line that lasts longest. Returns nothing if every move overflows, or is not `allowed`.
std::optional<Choice> search(const Evaluator& evaluator, const Board& board, const Hand& hand,
                             const Allowed& allowed = {});

}  // namespace drought::bot
