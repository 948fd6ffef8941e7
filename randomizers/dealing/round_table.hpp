#pragma once

#include <array>
#include <memory>
#include <vector>

#include "randomizers/core/dealer.hpp"
#include "randomizers/core/recipe.hpp"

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
std::unique_ptr<Dealer> round_dealer(std::shared_ptr<const RoundTable> table, Seed seed);

}  // namespace drought
