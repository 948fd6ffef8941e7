#pragma once

#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/exact/promises.hpp"

namespace drought {

/// The ways to go on for ever within the limits on droughts, floods and streaks. A state is the
/// pieces' ages, the group at each age, and the runs so far. There are none if the limits clash.
struct PromiseGraph {
  struct Move {
    StateId from = 0;
    StateId to = 0;
    /// Of the piece that is dealt; rank 0 is the newest, and so a repeat.
    Symbol rank = 0;
    Symbol group = 0;
  };

  /// Throws BadInput if the states are too many.
  explicit PromiseGraph(const Promises& promises);

  StateId states = 0;
  std::vector<Move> moves;
  /// The first states are those just after one of each piece. This has their groups, by rank.
  std::vector<PerSymbol<Symbol>> openings;
};

}  // namespace drought
