#pragma once

#include <optional>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought {

/// Surprise says how predictable a randomizer is to an observer who sees only the pieces.
struct Surprise {
  double entropy_bits = 0;
  double best_guess_rate = 0;
};

/// Takes the long-run `shares`. Returns nothing if hidden choices leave too much in doubt to list.
std::optional<Surprise> surprise(const Chain& chain, const std::vector<double>& shares);

}  // namespace drought
