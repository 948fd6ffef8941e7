#pragma once

#include "randomizers/exact/max_entropy.hpp"
#include "randomizers/exact/promises.hpp"

namespace drought {

struct FairTable {
  /// Empty if the promises are impossible, or can be kept only by a hair, which no weights reach.
  std::vector<AgeChoice> choices;
  bool impossible = false;
};

/// As max_entropy_table(), within limits on floods and streaks as well. A limit on a set would
/// starve it, so each group's weight is tuned until all the pieces have equal shares. Throws
/// BadInput if the states are too many.
FairTable fair_entropy_table(const Promises& promises);

}  // namespace drought
