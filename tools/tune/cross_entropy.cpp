#include "tools/tune/cross_entropy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tools/jobs/job.hpp"

namespace drought {
namespace {

constexpr std::size_t population = 64;
constexpr std::size_t elite = 10;

struct Spread {
  Tuning::Weights mean;
  Tuning::Weights deviation;
};

/// Returns a sum of twelve uniform draws, since the standard normal distribution differs between
/// libraries.
double bell(RandomBits& bits) {
  double sum = -6;
  for (int i = 0; i < 12; ++i) sum += std::ldexp(static_cast<double>(bits.next() >> 32), -32);
  return sum;
}

Tuning::Weights whole_numbers(const Tuning& tuning, Tuning::Weights weights) {
  for (double& weight : weights) weight = std::round(weight) + 0;  // Adding 0 turns -0 into 0.
  weights[tuning.fixed] = tuning.fixed_value;
  return weights;
}

Tuning::Weights drawn_from(const Spread& spread, RandomBits& bits) {
  Tuning::Weights weights = spread.mean;
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] += spread.deviation[i] * bell(bits);
  return weights;
}

/// Returns the spread of the best candidates. `noise`, a share of the first spread, keeps it from
/// closing too soon.
Spread spread_of(const Tuning& tuning, std::span<const Tuning::Weights> best, double noise) {
  Spread spread{Tuning::Weights(tuning.names.size()), tuning.first_deviation};
  for (std::size_t i = 0; i < spread.mean.size(); ++i) {
    for (const Tuning::Weights& one : best) spread.mean[i] += one[i] / best.size();
    double variance = noise * spread.deviation[i] * noise * spread.deviation[i];
    for (const Tuning::Weights& one : best)
      variance += (one[i] - spread.mean[i]) * (one[i] - spread.mean[i]) / best.size();
    spread.deviation[i] = std::sqrt(variance);
  }
  return spread;
}

}  // namespace

std::string tuned_weights(const Tuning& tuning, Seed first_seed, std::uint64_t generations,
                          int threads) {
  RandomBits bits(first_seed);
  Spread spread{tuning.first_mean, tuning.first_deviation};
  for (std::uint64_t generation = 0; generation < generations; ++generation) {
    std::vector<std::pair<double, Tuning::Weights>> candidates(population);
    for (auto& candidate : candidates)
      candidate.second = whole_numbers(tuning, drawn_from(spread, bits));
    // All the candidates play the same games, from a seed that nobody would type. Later, they play
    // more of them.
    const Seed seed = bits.next();
    const std::uint64_t repeats = 1 + 3 * generation / generations;
    jobs::for_each_unit(population, threads, [&](std::uint64_t i) {
      candidates[i].first = tuning.fitness(candidates[i].second, seed, repeats);
    });
    std::ranges::sort(candidates, std::greater());
    std::array<Tuning::Weights, elite> best;
    for (std::size_t i = 0; i < elite; ++i) best[i] = candidates[i].second;
    spread = spread_of(tuning, best, 0.15 * (generations - generation) / generations);
    fmt::print(stderr, "Generation {} of {}: median fitness {:.0f}\n", generation + 1, generations,
               candidates[population / 2].first);
  }
  const Tuning::Weights found = whole_numbers(tuning, spread.mean);
  std::string text;
  for (std::size_t i = 0; i < found.size(); ++i)
    text += fmt::format("{} = {}\n", tuning.names[i], found[i]);
  return text;
}

}  // namespace drought
