#pragma once

#include <functional>
#include <optional>

#include "game/bot/board.hpp"

// Looking ahead, for either style of play.
namespace drought::bot {

inline constexpr int max_previews = 6;
/// How many lines of play are followed from one piece to the next.
inline constexpr std::size_t beam_width = 12;

/// A line of play is worth the gains of all its moves, and the standing after its last.
struct Rating {
  Placement move;
  double gain = 0;
  double standing = 0;
};
using Ratings = std::array<Rating, 4 * max_width>;

/// A style of play.
class Judge {
 public:
  virtual ~Judge() = default;
  /// Rates every straight drop that does not overflow, by shape and then from the left. Returns the
  /// part of `room` that it has filled.
  virtual std::span<const Rating> rate(const Board& board, Piece piece, Ratings& room) const = 0;
  /// What it adds to the standing to have this piece in hold.
  virtual double worth_in_hold(Piece /*piece*/) const { return 0; }
};

/// All that a player sees of the pieces.
struct Hand {
  Piece piece = Piece::I;
  std::span<const Piece> previews;
  /// A bot fills an empty hold before it thinks, so here that means that there is no hold.
  std::optional<Piece> held;
  /// This piece cannot be swapped, though later ones can.
  bool hold_used = false;
};

struct Choice {
  /// Whether it is the held piece that is played.
  bool swap = false;
  Placement move;

  bool operator==(const Choice&) const = default;
};

/// The first move of the best line of play through all the pieces in hand, or else of the one that
/// lasts longest. Empty if every move overflows, or is not `allowed`.
std::optional<Choice> search(const Judge& judge, const Board& board, const Hand& hand,
                             const std::function<bool(const Choice&)>& allowed = {});

}  // namespace drought::bot
