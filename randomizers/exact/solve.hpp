#pragma once

#include <optional>

#include "randomizers/figures/figures.hpp"

namespace drought {

/// A randomizer that has too many states may still be solved a symbol at a time, with all the other
/// symbols merged. Its figures then lack the pairs and the entropy.
enum class Merging : bool { never, if_too_large };

/// Returns the exact long-run figures, or nothing if the randomizer has too many states.
std::optional<Figures> solve(const Randomizer& randomizer, Merging merging = Merging::never);

/// Returns the exact figures for a set of symbols, or nothing if there are too many states.
std::optional<SetFigures> solve(const Randomizer& randomizer, const SetQuestion& question);

struct Solution {
  std::optional<Figures> figures;
  /// This says why there are no figures. It is empty if a built-in kind just has too many states.
  std::string failure;
};

/// Does what solve() does, but returns the solver's failure in place of throwing it.
Solution try_to_solve(const Randomizer& randomizer, Merging merging = Merging::never);

}  // namespace drought
