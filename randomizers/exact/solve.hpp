#pragma once

#include <optional>

#include "randomizers/figures/figures.hpp"

namespace drought {

/// The exact long-run figures, from the chain alone; empty where the states are too many.
std::optional<Figures> solve(const Randomizer& randomizer);

}  // namespace drought
