#pragma once

#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/exact/constraints.hpp"

namespace drought {

/// A ConstraintGraph has the moves that can go on for ever within the limits, and is empty if those
/// clash. A state is the pieces' ages, the group at each age, and the runs so far.
struct ConstraintGraph {
  struct Move {
    StateId from = 0;
    StateId to = 0;
    /// These describe the piece that is dealt. Rank 0 is the newest piece, and so is a repeat.
    Symbol rank = 0;
    Symbol group = 0;
  };

  /// Throws BadInput if the states are too many.
  explicit ConstraintGraph(const Constraints& constraints);

  StateId states = 0;
  std::vector<Move> moves;
  /// A game opens in one of the first states, just after one of each piece. These are their groups.
  std::vector<PerSymbol<Symbol>> openings;
};

}  // namespace drought
