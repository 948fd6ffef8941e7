#pragma once

#include <vector>

#include "randomizers/exact/piece_view.hpp"

namespace drought {

/// Odds works out the chances of the coming pieces from those seen since the start of a game. It is
/// never shown the dealer, so it cannot give away an unseen piece.
class Odds {
 public:
  /// A Particle is a state that the chain may be in, and the names that the pieces have there.
  struct Particle {
    StateId state = 0;
    Renaming names;
    double weight = 1;
  };

  explicit Odds(const Chain& chain) : chain_(&chain) {}

  /// Takes in the next piece or, given a set, only that it was one of those.
  void see(Wanted seen);
  /// Returns how many states the chain may be in. The cost of see() is in proportion to that.
  std::size_t guesses() const { return particles_.size(); }
  const std::vector<Particle>& particles() const { return particles_; }
  /// Returns the chance that each piece comes next.
  PerSymbol<double> next() const;
  /// Returns the expected value of a quantity that is known for each node of a view.
  double expectation(const PieceView& view, const PieceView::Mass& values) const;

 private:
  const Chain* chain_;
  std::vector<Particle> particles_{Particle{}};
};

}  // namespace drought
