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
  /// Element n is the share that are at least as long as the start of band n. It ends in 0, unless
  /// the longest droughts were not followed.
  std::vector<double> tail;

  double share(std::size_t length) const { return length < shares.size() ? shares[length] : 0; }
  /// Beyond `shares`, this is exact only where a band starts, and only up to known_to().
  double at_least(std::uint64_t length) const;
  /// Returns the share that are at least `least` long, and shorter than `end`.
  double between(std::uint64_t least, std::uint64_t end) const;
  std::uint64_t known_to() const;
};

/// The most, or the least, that can happen; in a sample, that did.
struct Extreme {
  /// Empty if unbounded.
  std::optional<std::uint64_t> value;
  /// When exact and bounded: an opening that can be dealt, and that holds such a stretch.
  std::string witness;
};

/// A randomizer's long run as rates and shares, whether solved or sampled.
struct Figures {
  Alphabet alphabet = tetrominoes;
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

  /// Unlike pooled.max, this leaves out the symbols that are never dealt.
  Extreme max_dealt_drought;
  /// The longest flood of S and Z. Only for tetrominoes.
  std::optional<Extreme> max_sz_run;

  // Known only when exact.
  std::uint32_t states = 0;
  /// An opening sequence that reaches pooled.max.
  std::string witness;
  std::string streak_witness;
  /// The symbols that can never come.
  std::string never_dealt;
  std::optional<double> entropy_bits;
  std::optional<double> best_guess_rate;
};

Figures figures_of(const Tally& tally, const Alphabet& alphabet = tetrominoes);

/// What players ask about some of the symbols together.
struct SetQuestion {
  SymbolSet set;
  /// How many pieces running to count them in, or 0.
  std::uint64_t window = 0;
};

/// A figure is empty if it was not asked for, or is out of reach.
struct SetFigures {
  /// The waits for any of the set.
  std::optional<DroughtFigures> droughts;
  std::optional<Extreme> max_drought;
  /// The longest flood, in which every piece is of the set.
  std::optional<Extreme> max_run;
  std::optional<Extreme> window_min;
  std::optional<Extreme> window_max;
  /// The chance that the first piece is of the set. Known only when exact.
  std::optional<double> opening_rate;
  /// Why some are out of reach, if any are.
  std::string failure;
  /// The 95 % interval of the mean wait. Only a sample has one.
  std::optional<Interval> mean_ci95;
};

DroughtFigures figures_of(const DroughtTally& tally);

/// Meters the first pieces of a seed's sequence. `proceed` is shown each block as it is done,
/// and may end the run early by returning false. Without it, the run reports its progress.
Tally sample(const Randomizer& randomizer, Seed seed, std::uint64_t pieces,
             const std::function<bool(std::span<const Symbol>)>& proceed = {});

}  // namespace drought
