#pragma once

#include "randomizers/exact/constraints.hpp"
#include "randomizers/exact/max_entropy.hpp"

namespace drought {

struct FairTable {
  /// There are no choices if the constraints are impossible, or so tight that no weights meet them.
  std::vector<AgeChoice> choices;
  bool impossible = false;
};

/// Does what max_entropy_table() does, within limits on runs and streaks as well. A limit on a set
/// would starve that set, so each group's weight is tuned until all the pieces have equal shares.
/// Throws BadInput if the states are too many.
FairTable fair_entropy_table(const Constraints& constraints);

}  // namespace drought
