#pragma once

#include "game/bot/planner.hpp"

namespace drought::review {

/// A LuckTally adds up the luck of a game's pieces, and says how unusual the sum is.
class LuckTally {
 public:
  /// Where the values of the seven pieces have this standard deviation, half of the luck is
  /// believed.
  static constexpr double doubtful_spread = 120;

  /// A piece's luck is what the position is worth with it, less the mean over all pieces at their
  /// odds. `scale` turns that into the game's points.
  void add(const bot::ByPiece& worth, const bot::Chances& odds, Piece came, double scale);

  bool empty() const { return draws_.empty(); }
  double sum() const { return sum_; }
  /// Returns the chance of a sum as low or lower, if each piece were drawn again in its position.
  double percentile() const;

 private:
  struct Draw {
    bot::Chances odds;
    std::array<double, piece_kinds> luck;
  };

  std::vector<Draw> draws_;
  double sum_ = 0;
};

}  // namespace drought::review
