#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "randomizers/core/randomizer.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought {

struct DroughtFigures {
  /// Empty if unbounded.
  std::optional<std::uint64_t> max;
  /// Empty if no drought ever closes.
  std::optional<double> mean;
  std::optional<double> deviation;
  /// Element n is the share of closed droughts that have length n.
  std::vector<double> shares;
  double longer = 0;

  double share(std::size_t length) const { return length < shares.size() ? shares[length] : 0; }
  double at_least(std::size_t length) const;
};

/// A randomizer's long run as rates and shares, whether solved or sampled.
struct Figures {
  /// The size of the sample, or 0 if the figures are exact.
  std::uint64_t sampled = 0;
  double repeat_rate = 0;
  /// Empty if unbounded.
  std::optional<std::uint64_t> max_streak;
  DroughtFigures pooled;
  PerSymbol<DroughtFigures> droughts;
  PerSymbol<double> frequency{};
  /// pairs[a][b] is the share of neighbours that are a followed by b.
  PerSymbol<PerSymbol<double>> pairs{};

  // Known only when exact.
  std::uint32_t states = 0;
  /// An opening sequence that reaches pooled.max.
  std::string witness;
  /// The letters that can never come.
  std::string never_dealt;
  std::optional<double> entropy_bits;
  std::optional<double> best_guess_rate;
};

Figures figures_of(const Tally& tally);

/// Meters the first pieces of a seed's sequence. `proceed` is told of each block as it is done,
/// and may end the run early by returning false. Without it, the run reports its headway.
Tally sample(const Randomizer& randomizer, Seed seed, std::uint64_t pieces,
             const std::function<bool(std::uint64_t)>& proceed = {});

}  // namespace drought
