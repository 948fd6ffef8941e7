#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/random_bits.hpp"

namespace drought {

/// Droughts this long or longer are summed up, not listed by length.
inline constexpr std::size_t histogram_limit = 4096;
/// Classic players call this many pieces without an I "a drought".
inline constexpr int classic_drought = 13;

/// Longer droughts are counted in bands. Band 0 starts at 4,100, and each of the others at the next
/// number with two significant digits: 4,200, and so on to 9,900, 10,000 and 11,000.
std::uint64_t start_of_band(std::size_t band);
/// Returns how many bands start at or before this length.
std::size_t bands_up_to(std::uint64_t length);

struct Interval {
  double low = 0;
  double high = 0;
};

/// A DroughtTally counts droughts, which are runs of pieces without a given one.
struct DroughtTally {
  /// The longest drought may be the opening wait, or the one that is still running.
  std::uint64_t max = 0;
  /// Element n counts the closed droughts of length n.
  std::vector<std::uint64_t> closed;
  std::uint64_t longer = 0;
  Wide longer_sum = 0;
  Wide longer_squares = 0;
  /// Element n counts the closed droughts in band n.
  std::vector<std::uint64_t> by_band;

  void add(std::uint64_t length, std::uint64_t times = 1);
  DroughtTally& operator+=(const DroughtTally& other);
  bool operator==(const DroughtTally&) const = default;

  /// Counts the closed droughts of at least this length, which must be at most histogram_limit.
  std::uint64_t at_least(std::size_t length) const;
  std::optional<double> mean() const;
  std::optional<double> deviation() const;
};

/// A Tally is everything counted about some pieces. It holds integers only, so tallies of
/// independent runs add up to the same result in any order.
struct Tally {
  std::uint64_t pieces = 0;
  std::uint64_t max_streak = 0;
  PerSymbol<std::uint64_t> counts{};
  PerSymbol<DroughtTally> droughts{};
  /// pairs[a][b] counts a followed by b.
  PerSymbol<PerSymbol<std::uint64_t>> pairs{};
  /// These are the variance of the number of repeats, in 1/256ths, and its degrees of freedom.
  Wide repeat_variance = 0;
  std::uint64_t repeat_freedom = 0;
  /// This is the most S and Z pieces in a row, or 0 for other alphabets.
  std::uint64_t max_sz_run = 0;

  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;

  std::uint64_t neighbours() const;
  std::uint64_t repeats() const;
  std::optional<double> repeat_rate() const;
  /// Returns a 95 % interval that allows for the correlation between pieces.
  Interval repeat_rate_ci95() const;
  /// Returns the droughts of all the pieces together.
  DroughtTally pooled() const;
};

/// Returns Wilson's 95 % interval for a share that was seen in this many independent trials.
Interval wilson_interval(double share, double trials, double z = 1.959964);
/// Returns Student's 95 % interval for the mean of a positive quantity, or nothing for one sample.
/// `variance` is the variance of the samples themselves, without Bessel's correction.
std::optional<Interval> mean_interval(double mean, double variance, std::uint64_t samples);

}  // namespace drought
