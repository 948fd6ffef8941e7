#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "randomizers/core/randomizer.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought {

struct DroughtFigures {
  /// The longest drought is empty if droughts are unbounded.
  std::optional<std::uint64_t> max;
  /// The mean and the deviation are empty if no drought ever closes.
  std::optional<double> mean;
  std::optional<double> deviation;
  /// Element n is the share of closed droughts that have length n.
  std::vector<double> shares;
  double longer = 0;
  /// Element n is the share of droughts that are at least start_of_band(n) long. The list ends in
  /// 0, unless the longest droughts were not followed.
  std::vector<double> tail;

  double share(std::size_t length) const { return length < shares.size() ? shares[length] : 0; }
  /// Returns the share this long or longer. Past `shares`, it is exact only where a band starts.
  double at_least(std::uint64_t length) const;
  /// Returns the share of droughts that are at least `least` long, and shorter than `end`.
  double between(std::uint64_t least, std::uint64_t end) const;
  /// Returns the greatest length for which at_least() is known.
  std::uint64_t known_to() const;
};

/// An Extreme is the most or the least that can happen or, in a sample, that did happen.
struct Extreme {
  /// The value is empty if it is unbounded.
  std::optional<std::uint64_t> value;
  /// An exact, bounded value has a witness: an opening that can be dealt and that reaches it.
  std::string witness;
};

/// Figures describe a randomizer's long run as rates and shares, whether solved or sampled.
struct Figures {
  Alphabet alphabet = tetrominoes;
  /// This is the size of the sample, or 0 if the figures are exact.
  std::uint64_t sampled = 0;
  double repeat_rate = 0;
  /// The longest run of one piece is empty if it is unbounded.
  std::optional<std::uint64_t> max_streak;
  DroughtFigures pooled;
  PerSymbol<DroughtFigures> droughts;
  PerSymbol<double> frequency{};
  /// pairs[a][b] is the share of neighbours that are a followed by b.
  PerSymbol<PerSymbol<double>> pairs{};
  /// If this is false, only the pairs of a symbol with itself are known.
  bool has_pairs = true;

  /// Unlike pooled.max, this leaves out the symbols that are never dealt.
  Extreme max_dealt_drought;
  /// This is the longest run of S and Z pieces. Only tetrominoes have one.
  std::optional<Extreme> max_sz_run;

  // The remaining figures are known only when they are exact.
  std::uint32_t states = 0;
  /// These are opening sequences that reach pooled.max and max_streak.
  std::string witness;
  std::string streak_witness;
  /// This spells the symbols that can never come.
  std::string never_dealt;
  std::optional<double> entropy_bits;
  std::optional<double> best_guess_rate;
};

Figures figures_of(const Tally& tally, const Alphabet& alphabet = tetrominoes);

/// A SetQuestion asks about some of the symbols together, such as S and Z.
struct SetQuestion {
  SymbolSet set;
  /// The set's pieces are counted in every run of this many pieces, unless it is 0.
  std::uint64_t window = 0;
};

/// A figure is empty if it was not asked for, or is out of reach.
struct SetFigures {
  /// A drought of a set ends when any of its symbols comes.
  std::optional<DroughtFigures> droughts;
  std::optional<Extreme> max_drought;
  /// This is the longest run in which every piece is in the set.
  std::optional<Extreme> max_run;
  std::optional<Extreme> window_min;
  std::optional<Extreme> window_max;
  /// This is the exact long-run share of the set. A sample leaves it empty.
  std::optional<double> share;
  /// This is the exact chance that the first piece is in the set. A sample leaves it empty.
  std::optional<double> opening_rate;
  /// If some figures are out of reach, this says why.
  std::string failure;
  /// This is the 95 % interval of the mean wait, which only a sample has.
  std::optional<Interval> mean_ci95;
};

DroughtFigures figures_of(const DroughtTally& tally);

/// Meters the first pieces of a seed's sequence. `proceed` is shown each block as it is done,
/// and may end the run early by returning false. Without it, the run reports its progress.
Tally sample(const Randomizer& randomizer, Seed seed, std::uint64_t pieces,
             const std::function<bool(std::span<const Symbol>)>& proceed = {});

}  // namespace drought
