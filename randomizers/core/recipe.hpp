#pragma once

#include "randomizers/core/kind.hpp"

namespace drought {

/// A Recipe is everything that decides which pieces a randomizer deals.
struct Recipe {
  KindPtr kind;
  Alphabet alphabet = tetrominoes;
  /// The opening is drawn again until its first piece is not in this set.
  SymbolSet never_first;

  /// Starts afresh, and deals the first piece. Only a kind with its own generator uses the seed.
  Symbol open(AnyKind::State& state, Seed seed, Chance& chance) const {
    for (;;) {
      state = kind->start(seed, chance);
      if (const Symbol piece = kind->step(state, chance); !never_first[piece]) return piece;
    }
  }
};

}  // namespace drought
