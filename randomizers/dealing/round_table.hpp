#pragma once

#include <array>
#include <memory>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/dealer.hpp"

namespace drought {

/// A RoundTable lists every possible round, such as a 7-bag's 5,040, so one draw deals a round.
struct RoundTable {
  static constexpr int max_length = 8;
  using Row = std::array<Symbol, max_length>;

  std::vector<Row> rows;
  int length = 0;
  SymbolSet never_first;
};

/// Returns null unless the kind's rounds are few, equally likely and independent.
std::shared_ptr<const RoundTable> make_round_table(const Recipe& recipe);
/// Does the same for a script's chain, and finds the length of a round by trying each.
std::shared_ptr<const RoundTable> make_round_table(const Chain& chain);
std::unique_ptr<Dealer> round_dealer(std::shared_ptr<const RoundTable> table, Seed seed);

}  // namespace drought
