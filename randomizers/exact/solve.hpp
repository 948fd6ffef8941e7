#pragma once

#include <optional>

#include "randomizers/figures/figures.hpp"

namespace drought {

/// The exact long-run figures, from the chain alone; empty where the states are too many.
std::optional<Figures> solve(const Randomizer& randomizer);

/// The same, for some of its symbols together.
std::optional<SetFigures> solve(const Randomizer& randomizer, const SetQuestion& question);

struct Solution {
  std::optional<Figures> figures;
  /// Why there are none, unless it is just that the states are too many.
  std::string failure;
};

/// As solve(), for a caller that goes on whether or not the solver fails.
Solution try_to_solve(const Randomizer& randomizer);

}  // namespace drought
