#pragma once

#include <vector>

#include "randomizers/core/randomizer.hpp"

namespace drought {

/// How often a game of the same length, with the same switches, has an I drought of some length.
struct Luck {
  double as_long = 0;
  double longer = 0;
  /// The number of games sampled, or 0 if the chances are exact.
  std::uint64_t sampled = 0;
};

/// Each randomizer deals so many pieces, in turn. What cannot be solved in `steps` is sampled.
Luck weigh_luck(const std::vector<Randomizer>& randomizers,
                const std::vector<std::uint64_t>& pieces, std::uint64_t drought,
                double steps = 3e9);

}  // namespace drought
