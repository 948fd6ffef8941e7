#include "randomizers/telemetry/tally.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace drought {
namespace {

/// Returns the 97.5th percentile of Student's t.
double student_t95(std::uint64_t freedom) {
  constexpr std::array smallest{12.7062, 12.7062, 4.3027, 3.1824, 2.7764};
  if (freedom < smallest.size()) return smallest[freedom];
  const double x = 1 / static_cast<double>(freedom);  // This is the Cornish-Fisher series.
  return 1.959964 + x * (2.372271 + x * (2.822499 + x * (2.555850 + x * 1.589534)));
}

double ratio(Wide top, Wide bottom) {
  return static_cast<double>(top) / static_cast<double>(bottom);
}

/// There are 90 numbers with two significant digits to each power of ten, and 4,100 is number 31.
constexpr std::size_t bands_a_decade = 90;
constexpr std::size_t first_band = 31;

void add_counts(std::vector<std::uint64_t>& counts, const std::vector<std::uint64_t>& more) {
  counts.resize(std::max(counts.size(), more.size()));
  for (std::size_t n = 0; n < more.size(); ++n) counts[n] += more[n];
}

}  // namespace

std::uint64_t start_of_band(std::size_t band) {
  std::uint64_t start = 100 * (10 + (band + first_band) % bands_a_decade);
  for (std::size_t decades = (band + first_band) / bands_a_decade; decades > 0; --decades)
    start *= 10;
  return start;
}

std::size_t bands_up_to(std::uint64_t length) {
  if (length < start_of_band(0)) return 0;
  std::size_t decades = 0;
  for (length /= 100; length >= 100; length /= 10) ++decades;
  return decades * bands_a_decade + (length - 10) - first_band + 1;
}

void DroughtTally::add(std::uint64_t length, std::uint64_t times) {
  max = std::max(max, length);
  if (length >= histogram_limit) {
    longer += times;
    longer_sum += Wide{length} * times;
    longer_squares += Wide{length} * length * times;
    if (const std::size_t bands = bands_up_to(length); bands > 0) {
      by_band.resize(std::max(by_band.size(), bands));
      by_band[bands - 1] += times;
    }
    return;
  }
  if (length >= closed.size()) closed.resize(length + 1);
  closed[length] += times;
}

DroughtTally& DroughtTally::operator+=(const DroughtTally& other) {
  max = std::max(max, other.max);
  add_counts(closed, other.closed);
  add_counts(by_band, other.by_band);
  longer += other.longer;
  longer_sum += other.longer_sum;
  longer_squares += other.longer_squares;
  return *this;
}

std::uint64_t DroughtTally::at_least(std::size_t length) const {
  return std::accumulate(closed.begin() + std::min(length, closed.size()), closed.end(), longer);
}

std::optional<double> DroughtTally::mean() const {
  if (at_least(0) == 0) return std::nullopt;
  Wide sum = longer_sum;
  for (std::size_t n = 0; n < closed.size(); ++n) sum += Wide{closed[n]} * n;
  return ratio(sum, at_least(0));
}

std::optional<double> DroughtTally::deviation() const {
  const auto average = mean();
  if (!average) return std::nullopt;
  Wide squares = longer_squares;
  for (std::size_t n = 0; n < closed.size(); ++n) squares += Wide{closed[n]} * n * n;
  return std::sqrt(std::max(0.0, ratio(squares, at_least(0)) - *average * *average));
}

Tally& Tally::operator+=(const Tally& other) {
  pieces += other.pieces;
  max_streak = std::max(max_streak, other.max_streak);
  max_sz_run = std::max(max_sz_run, other.max_sz_run);
  for (int a = 0; a < max_symbols; ++a) {
    counts[a] += other.counts[a];
    droughts[a] += other.droughts[a];
    for (int b = 0; b < max_symbols; ++b) pairs[a][b] += other.pairs[a][b];
  }
  repeat_variance += other.repeat_variance;
  repeat_freedom += other.repeat_freedom;
  return *this;
}

std::uint64_t Tally::neighbours() const {
  std::uint64_t total = 0;
  for (const auto& row : pairs) total = std::accumulate(row.begin(), row.end(), total);
  return total;
}

std::uint64_t Tally::repeats() const {
  std::uint64_t total = 0;
  for (int piece = 0; piece < max_symbols; ++piece) total += pairs[piece][piece];
  return total;
}

std::optional<double> Tally::repeat_rate() const {
  if (neighbours() == 0) return std::nullopt;
  return ratio(repeats(), neighbours());
}

Interval Tally::repeat_rate_ci95() const {
  const auto rate = repeat_rate();
  if (!rate) return {0, 1};
  const auto trials = static_cast<double>(neighbours());
  const double independent_variance = trials * *rate * (1 - *rate);
  if (repeat_variance == 0 || independent_variance == 0) return wilson_interval(*rate, trials);
  // `effective` is the number of independent trials that would vary as much as these did.
  const double effective = trials * independent_variance / ratio(repeat_variance, 256);
  return wilson_interval(*rate, effective, student_t95(repeat_freedom));
}

DroughtTally Tally::pooled() const {
  DroughtTally all;
  for (const DroughtTally& piece : droughts) all += piece;
  return all;
}

Interval wilson_interval(double share, double trials, double z) {
  const double pull = z * z / trials;
  const double centre = (share + pull / 2) / (1 + pull);
  const double half = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return {std::clamp(centre - half, 0.0, share), std::clamp(centre + half, share, 1.0)};
}

std::optional<Interval> mean_interval(double mean, double variance, std::uint64_t samples) {
  if (samples < 2) return std::nullopt;
  const double half =
      student_t95(samples - 1) * std::sqrt(variance / static_cast<double>(samples - 1));
  return Interval{std::max(0.0, mean - half), mean + half};
}

}  // namespace drought
