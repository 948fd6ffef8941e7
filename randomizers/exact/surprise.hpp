#pragma once

#include <optional>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought {

/// How predictable a randomizer is to a watcher who sees only the pieces.
struct Surprise {
  double entropy_bits = 0;
  double best_guess_rate = 0;
};

/// Empty if hidden choices leave the watcher too many different beliefs to list.
std::optional<Surprise> surprise(const Chain& chain, const std::vector<double>& shares);

}  // namespace drought
