#pragma once

#include <optional>
#include <vector>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/chance.hpp"

// Shannon's maximum-entropy chain for sequences in which no drought passes a cap. A state is the
// set of the pieces' ages; state 0 has the ages 0, 1, 2 and so on.
namespace drought {

inline constexpr int max_drought_cap = 20;

/// What dealing the piece of each rank, newest first, weighs and leads to.
struct AgeChoices {
  PerSymbol<Weight> weights{};
  PerSymbol<std::uint32_t> next{};
};

/// The highest repeat rate on offer under a cap. At the true bound the chain stops mixing, so this
/// stays a little below it.
double highest_repeat_rate(int symbols, int cap);

/// The chain, the same on every platform. A repeat rate must be from 0 to the highest.
std::vector<AgeChoices> max_entropy_table(int symbols, int cap, std::optional<double> repeat_rate);

/// The most bits a piece that any randomizer with this cap can have.
double entropy_limit(int symbols, int cap);

}  // namespace drought
