#pragma once

#include <optional>
#include <vector>

#include "randomizers/core/groups.hpp"

namespace drought {

/// Constraints are what a designer asks of `optimal`, which always gives the pieces equal shares.
struct Constraints {
  struct RunLimit {
    SymbolSet set;
    int most = 0;
  };
  static constexpr std::size_t most_run_limits = 4;

  int symbols = 0;
  int max_drought = 0;
  std::optional<double> repeat_rate;
  std::optional<int> max_streak;
  std::vector<RunLimit> max_runs;

  /// Returns true if a state needs to hold only the pieces' ages, and no runs or streak.
  bool need_only_ages() const { return !max_streak && max_runs.empty(); }

  /// Pieces are alike if they are in the same sets.
  Groups groups() const {
    return Groups::by(symbols, [this](int piece) {
      unsigned sets = 0;
      for (const RunLimit& limit : max_runs) sets = 2 * sets + (limit.set[piece] ? 1 : 0);
      return sets;
    });
  }
};

}  // namespace drought
