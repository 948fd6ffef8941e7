#pragma once

#include <utility>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought {

/// Symmetry finds the symbols of a set that a chain treats alike, such as twelve prizes with equal
/// chances. A collection then need only count how many are missing, and not say which.
class Symmetry {
 public:
  /// A renamed chain already has its symbols in a standard order, and gets no further symmetry.
  Symmetry(const Chain& chain, SymbolSet set);

  /// Sorts the values of like symbols, and returns the state that makes it the same game.
  template <class Values>
  StateId sort(StateId state, Values& values) const {
    for (const std::vector<Swap>& group : groups_) {
      for (std::size_t last = 0; last < group.size(); ++last) {
        for (std::size_t at = last + 1; at-- > 0;) {
          if (values[group[at].a] <= values[group[at].b]) break;
          std::swap(values[group[at].a], values[group[at].b]);
          state = group[at].states[state];
        }
      }
    }
    return state;
  }

 private:
  /// State `states[n]` deals as state n does, but with these two symbols exchanged.
  struct Swap {
    Symbol a = 0;
    Symbol b = 0;
    std::vector<StateId> states;
  };

  /// A group has a swap for each two neighbours in a row of like symbols.
  std::vector<std::vector<Swap>> groups_;
};

}  // namespace drought
