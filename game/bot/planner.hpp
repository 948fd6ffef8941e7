#pragma once

#include "game/bot/valuation.hpp"

// The planner looks through the pieces that can be seen, and past them by the randomizer's odds. It
// serves both the classic bot and the review of a game.
namespace drought::bot {

/// Element p is a value for piece p.
using ByPiece = std::array<float, piece_kinds>;

/// The odds of two pieces in a row.
struct TwoPieceOdds {
  Chances first = even_chances;
  /// Element p has the odds of the second piece, if the first is p.
  std::array<Chances, piece_kinds> second{even_chances, even_chances, even_chances, even_chances,
                                          even_chances, even_chances, even_chances};

  float mean(const ByPiece& values) const;
};

/// A Sight is all that a player can see as a piece appears.
struct Sight {
  Line position;
  /// These are the falling piece and the previews. The last is the newest in view.
  std::vector<Piece> pieces;
  /// These are the odds that the newest piece had before it was shown, and those of the unseen
  /// pieces now.
  TwoPieceOdds of_newest;
  TwoPieceOdds of_unseen;
};

/// A Candidate is a move of the falling piece, and what it is worth whichever the newest piece is.
struct Candidate {
  Choice choice;
  ByPiece values{};
};

class Planner {
 public:
  /// The search follows this many lines of play from one piece to the next.
  static constexpr std::size_t width = 10;
  /// Past the previews, it follows this many placements of the last of them.
  static constexpr std::size_t last_width = 2;

  /// The sight must outlive the planner.
  Planner(const Terms& terms, const Sight& sight) : valuation_(terms), sight_(sight) {}

  /// Returns the best few of these moves. It does not look at which the newest piece is, so there
  /// must be at least one preview. The value of an impossible piece is not worked out.
  std::vector<Candidate> candidates(std::span<const Choice> choices);
  /// Returns what a move is worth with all the pieces in view. With one preview or none, it looks
  /// at every piece that could follow them, too.
  float value(const Choice& choice);
  /// Returns the value of a game that ends here.
  float topped_out() const { return valuation_.topped_out(sight_.position).value; }

 private:
  /// A Branch is a line of play, and the move that it began with.
  struct Branch {
    Line line;
    Choice first;
  };

  std::vector<Branch> best_branches(std::span<const Branch> from, Piece piece,
                                    std::span<const Choice> first_choices, const Chances& next,
                                    std::size_t most);
  std::vector<Branch> up_to_the_newest(std::span<const Choice> choices);

  Valuation valuation_;
  const Sight& sight_;
};

}  // namespace drought::bot
