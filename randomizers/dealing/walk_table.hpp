#pragma once

#include <memory>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/dealer.hpp"
#include "randomizers/dealing/alias.hpp"

namespace drought {

/// A WalkTable is a chain of any shape as alias tables, each as wide as its state needs. It is
/// slower than a ChainTable, and far faster than a script.
struct WalkTable {
  /// A Target has all that the next lookup needs, so that the lookup waits for only one load.
  struct Target {
    std::uint32_t first_column = 0;
    std::uint16_t shift = 0;
    std::uint16_t symbol = 0;
  };

  std::vector<AliasColumn<Target>> columns;
  Target start;
};

std::shared_ptr<const WalkTable> make_walk_table(const Chain& chain);
/// Each piece takes the high half of a random word. Chances are rounded to 2^-32.
std::unique_ptr<Dealer> walk_dealer(std::shared_ptr<const WalkTable> table, Seed seed);

}  // namespace drought
