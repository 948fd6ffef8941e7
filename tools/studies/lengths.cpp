#include "tools/studies/lengths.hpp"

#include <algorithm>
#include <cmath>

namespace drought::studies {
namespace {

/// Returns the length of the game that comes after `rank` others.
std::uint64_t length_at(const Lengths& lengths, std::uint64_t rank) {
  std::size_t i = 0;
  while (rank >= lengths.counts[i].back()) rank -= lengths.counts[i++].back();
  return lengths.counts[i].front();
}

double mean_of(const Lengths& lengths) {
  Wide sum = 0;
  for (const auto& [length, count] : lengths.counts) sum += Wide{length} * count;
  return static_cast<double>(sum) / static_cast<double>(lengths.games());
}

double variance_of(const Lengths& lengths) {
  const double mean = mean_of(lengths);
  double squares = 0;
  for (const auto& [length, count] : lengths.counts) squares += count * std::pow(length - mean, 2);
  return squares / static_cast<double>(lengths.games());
}

}  // namespace

Lengths& Lengths::operator+=(const Lengths& other) {
  for (const auto& [length, count] : other.counts) {
    auto place = std::ranges::lower_bound(counts, std::array<std::uint64_t, 2>{length, 0});
    if (place == counts.end() || place->front() != length)
      place = counts.insert(place, {length, 0});
    place->back() += count;
  }
  return *this;
}

std::uint64_t Lengths::games() const {
  std::uint64_t games = 0;
  for (const auto& [length, count] : counts) games += count;
  return games;
}

Estimate Lengths::mean() const {
  const double mean = mean_of(*this);
  return {mean, mean_interval(mean, variance_of(*this), games())};
}

double Lengths::deviation() const { return std::sqrt(variance_of(*this)); }

double Lengths::median() const {
  return static_cast<double>(length_at(*this, games() / 2) + length_at(*this, (games() - 1) / 2)) /
         2;
}

std::uint64_t Lengths::quantile(double share) const {
  const double rank = std::ceil(share * static_cast<double>(games()) - 1e-9) - 1;
  return length_at(*this, static_cast<std::uint64_t>(std::max(rank, 0.0)));
}

}  // namespace drought::studies
