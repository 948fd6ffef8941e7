#pragma once

#include <vector>

#include "randomizers/exact/piece_view.hpp"

namespace drought {

/// What a watcher can tell about the coming pieces from those seen since the start. It is never
/// shown the dealer, so it cannot give away an unseen piece.
class Odds {
 public:
  explicit Odds(const Chain& chain) : chain_(&chain) {}

  void see(Symbol piece);
  /// How many states the chain may be in. The cost of see() goes with it.
  std::size_t guesses() const { return guesses_.size(); }
  /// The chance of each piece coming next.
  PerSymbol<double> next() const;
  /// The watcher's expectation of a quantity known for each node, such as chance_of_missing().
  double expectation(const PieceView& view, const PieceView::Mass& values) const;

 private:
  struct Guess {
    StateId state = 0;
    Renaming names;
    double weight = 1;
  };

  const Chain* chain_;
  std::vector<Guess> guesses_{Guess{}};
};

}  // namespace drought
