#pragma once

#include <array>
#include <vector>

#include "randomizers/figures/estimate.hpp"
#include "tools/jobs/words.hpp"

namespace drought::studies {

/// The lengths of any number of games, in lines or in pieces.
struct Lengths {
  /// Each entry is a length and how many games had it. The shortest comes first.
  std::vector<std::array<std::uint64_t, 2>> counts;

  Lengths& operator+=(const Lengths& other);
  bool operator==(const Lengths&) const = default;
  std::uint64_t games() const;

  // These figures need at least one game.
  Estimate mean() const;
  double deviation() const;
  double median() const;
  /// Returns the shortest length that at least this share of the games did not exceed.
  std::uint64_t quantile(double share) const;
};

}  // namespace drought::studies

template <>
struct drought::jobs::Parts<drought::studies::Lengths> {
  static auto of(studies::Lengths& lengths) { return std::tie(lengths.counts); }
};
