#pragma once

#include <optional>
#include <vector>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/chance.hpp"

// Shannon's maximum-entropy chain for sequences in which no drought passes a cap. A state is the
// set of the pieces' ages; state 0 has the ages 0, 1, 2 and so on.
namespace drought {

/// Bit a is set if some piece has age a.
using Ages = std::uint64_t;

/// For an alphabet of few symbols.
inline constexpr int max_drought_cap = 20;
/// The highest cap whose chain is small enough to solve.
int highest_cap(int symbols);

/// What dealing the piece of one rank weighs and leads to. A table has one for each rank, newest
/// first, of each state.
struct AgeChoice {
  Weight weight = 0;
  std::uint32_t next = 0;
  /// The first states are those that a game may open in. Only they name the rank's group.
  bool opens = false;
  Symbol group = 0;
};

/// The highest repeat rate on offer under a cap. At the true bound the chain stops mixing, so this
/// stays a little below it.
double highest_repeat_rate(int symbols, int cap);

/// The chain, the same on every platform. A repeat rate must be from 0 to the highest.
std::vector<AgeChoice> max_entropy_table(int symbols, int cap, std::optional<double> repeat_rate);

/// The most bits a piece that any randomizer with this cap can have.
double entropy_limit(int symbols, int cap);

}  // namespace drought
