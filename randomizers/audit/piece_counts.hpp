#pragma once

#include <span>

#include "randomizers/audit/tail_chance.hpp"
#include "randomizers/core/lazy.hpp"
#include "randomizers/core/tracker.hpp"

namespace drought::audit {

struct Model;

/// PieceCounts predicts how often a randomizer deals each piece in games of given lengths. A bag
/// holds that count far closer to its mean than a die does, so a smaller surplus gives it away.
class PieceCounts {
 public:
  /// The result is exact for a small chain, except that a long game is treated as independent
  /// stretches, which widens it a little. Otherwise it is normal, fitted to a sample. It is empty
  /// if the randomizer's memory may be too long for either. It borrows `model` and `lengths`.
  std::optional<CountDistribution> distribution(const Model& model, Symbol piece,
                                                std::span<const std::uint64_t> lengths,
                                                bool from_start);

 private:
  /// Element n of each list is for a game of n pieces.
  struct Moments {
    std::vector<double> means;
    std::vector<double> variances;
  };

  std::optional<CountDistribution> by_chain(const Model& model, Symbol piece,
                                            std::span<const std::uint64_t> lengths,
                                            bool from_start);
  CountDistribution by_sample(const Model& model, Symbol piece,
                              std::span<const std::uint64_t> lengths);

  Lazy<std::vector<double>> long_run_;
  std::array<Lazy<Moments>, Tracker::pieces> in_mid_game_;
  std::array<Lazy<Moments>, Tracker::pieces> from_start_;
};

}  // namespace drought::audit
