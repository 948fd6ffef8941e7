#pragma once

#include <array>
#include <memory>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/dealer.hpp"

namespace drought {

/// For kinds whose rounds are few, equally likely and independent: one draw deals a whole round.
struct RoundTable {
  static constexpr int max_length = 8;
  using Row = std::array<Symbol, max_length>;

  std::vector<Row> rows;
  int length = 0;
  SymbolSet never_first;
};

/// Null if the rounds are not like that.
std::shared_ptr<const RoundTable> make_round_table(const Recipe& recipe);
/// Finds the length of the rounds by trying each.
std::shared_ptr<const RoundTable> make_round_table(const Chain& chain);
std::unique_ptr<Dealer> round_dealer(std::shared_ptr<const RoundTable> table, Seed seed);

}  // namespace drought
