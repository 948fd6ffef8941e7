#pragma once

#include <bit>
#include <optional>
#include <vector>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/chance.hpp"

// This is Shannon's maximum-entropy chain for sequences in which no drought passes a cap. A piece's
// age is its running drought, and a state is the set of ages. State 0 has the ages 0, 1, 2, ...
namespace drought {

/// Bit a is set if some piece has age a.
using Ages = std::uint64_t;

/// Returns the ages after dealing the piece of this rank, where rank 0 is the newest piece. Dealing
/// rank 1 from 1011 clears its bit (1001), ages the others (10010) and sets bit 0 (10011).
inline Ages ages_after(Ages ages, int rank) {
  Ages older = ages;
  for (int i = 0; i < rank; ++i) older &= older - 1;
  return (ages & ~(Ages{1} << std::countr_zero(older))) << 1 | 1;
}

/// This is the highest cap for an alphabet of at most few_symbols symbols.
inline constexpr int max_drought_cap = 20;
/// Returns the highest cap whose chain is small enough to solve.
int highest_cap(int symbols);

/// An AgeChoice is the weight of dealing one piece, and the state that follows. A table has one for
/// each piece of each state, in order of rank: rank 0 is the piece that was dealt last.
struct AgeChoice {
  Weight weight = 0;
  std::uint32_t next = 0;
  /// A game may open only in the table's first states. Only those set `opens` and name a `group`.
  bool opens = false;
  Symbol group = 0;
};

/// Returns the highest repeat rate that may be asked for under a cap. At the true bound the chain
/// stops mixing, so this stays a little below it.
double highest_repeat_rate(int symbols, int cap);

/// Returns the table, which is the same on every platform. A repeat rate must be within reach.
std::vector<AgeChoice> max_entropy_table(int symbols, int cap, std::optional<double> repeat_rate);

/// Returns the most entropy, in bits a piece, that any randomizer with this cap can have.
double entropy_limit(int symbols, int cap);

}  // namespace drought
