#pragma once

#include "randomizers/core/kind.hpp"

namespace drought {

/// Everything that decides which pieces a randomizer deals.
struct Recipe {
  KindPtr kind;
  Alphabet alphabet = tetrominoes;
  /// The opening is drawn again until its first piece is none of these.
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
