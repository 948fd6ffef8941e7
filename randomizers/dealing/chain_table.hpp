#pragma once

#include <memory>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/dealer.hpp"
#include "randomizers/dealing/alias.hpp"

namespace drought {

/// A ChainTable is a small chain as alias tables, with 2^`bits` columns for each state. The first
/// piece uses the low half of the first random word. Later pieces use both halves of the other
/// words, low before high. One lookup deals a piece, and chances are rounded to 2^-32.
struct ChainTable {
  /// A Target is the next state, with the piece that leads to it in the low bits.
  using Target = std::uint16_t;
  using Column = AliasColumn<Target>;
  static constexpr int symbol_bits = 3;

  std::vector<Column> opening;
  int opening_bits = 0;
  std::vector<Column> columns;
  int bits = 0;
};

/// Both of these return null if the chain is too large for a ChainTable.
std::shared_ptr<const ChainTable> make_chain_table(const Recipe& recipe);
std::shared_ptr<const ChainTable> make_chain_table(const Chain& chain);
std::unique_ptr<Dealer> chain_dealer(std::shared_ptr<const ChainTable> table, Seed seed);

}  // namespace drought
