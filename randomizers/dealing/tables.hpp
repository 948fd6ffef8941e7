#pragma once

#include <memory>
#include <string>

#include "randomizers/dealing/chain_table.hpp"
#include "randomizers/dealing/round_table.hpp"
#include "randomizers/dealing/walk_table.hpp"

namespace drought {

/// Tables are all that takes time before a randomizer can deal. They are plain data, so one program
/// can make them for another.
struct Tables {
  /// At most one of these three is set. Each is compiled from the chain, and suits any kind.
  std::shared_ptr<const RoundTable> rounds;
  std::shared_ptr<const ChainTable> chain;
  std::shared_ptr<const WalkTable> walk;
  /// These are the bytes of the kind's own table, if it has one.
  std::string own;
  /// Making the tables took this many steps of work.
  double steps = 0;
};

/// Returns a dealer that runs the kind's own step, for a randomizer that has no table.
std::unique_ptr<Dealer> stepping_dealer(const Recipe& recipe, Seed seed);

}  // namespace drought
