#pragma once

#include <memory>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/dealer.hpp"
#include "randomizers/dealing/alias.hpp"

namespace drought {

/// A small chain as alias tables, 2^`bits` columns for each state. The first piece takes the low
/// half of the first random word; each later one takes the next half of the others, low before
/// high.
struct ChainTable {
  /// A state, and in the low bits the piece that led to it.
  using Target = std::uint16_t;
  using Column = AliasColumn<Target>;
  static constexpr int symbol_bits = 3;

  std::vector<Column> opening;
  int opening_bits = 0;
  std::vector<Column> columns;
  int bits = 0;
};

/// Null if the chain is too large.
std::shared_ptr<const ChainTable> make_chain_table(const Recipe& recipe);
std::shared_ptr<const ChainTable> make_chain_table(const Chain& chain);
/// One lookup deals a piece. Chances are rounded to 2^-32.
std::unique_ptr<Dealer> chain_dealer(std::shared_ptr<const ChainTable> table, Seed seed);

}  // namespace drought
