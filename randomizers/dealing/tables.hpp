#pragma once

#include <memory>
#include <string>

#include "randomizers/dealing/chain_table.hpp"
#include "randomizers/dealing/round_table.hpp"
#include "randomizers/dealing/walk_table.hpp"

namespace drought {

/// All that takes time before a randomizer can deal. It is plain data, so one program can make it
/// for another. The first three are compiled from a kind's own step, and know nothing of any one
/// kind.
struct Tables {
  /// At most one of these is there.
  std::shared_ptr<const RoundTable> rounds;
  std::shared_ptr<const ChainTable> chain;
  std::shared_ptr<const WalkTable> walk;
  /// The bytes of the kind's own table, if it has one.
  std::string own;
  /// The work that went into them.
  double steps = 0;
};

/// For a randomizer with none of the three: the step itself.
std::unique_ptr<Dealer> stepping_dealer(const Recipe& recipe, Seed seed);

}  // namespace drought
