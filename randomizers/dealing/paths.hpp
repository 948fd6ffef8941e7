#pragma once

#include <functional>
#include <memory>

#include "randomizers/core/dealer.hpp"
#include "randomizers/core/recipe.hpp"

// The three ways from random bits to pieces. The tables are compiled from a kind's own step, so
// they know nothing of any one kind. A compile function returns nothing where it does not apply.
namespace drought {

using DealerFactory = std::function<std::unique_ptr<Dealer>(Seed)>;

/// For kinds whose rounds are few, equally likely and independent: one draw deals a whole round.
DealerFactory compile_round_table(const Recipe& recipe);

/// For small chains: one alias-table lookup deals a piece. Chances are rounded to 2^-32.
DealerFactory compile_chain_table(const Recipe& recipe);

/// For everything else: the step itself.
DealerFactory step_by_step(const Recipe& recipe);

}  // namespace drought
