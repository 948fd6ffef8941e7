// Finds the stacking bot's weights by the cross-entropy method.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "randomizers/catalogue/catalogue.hpp"
#include "tools/jobs/job.hpp"
#include "tools/studies/bot_study.hpp"
#include "tools/tune/tuners.hpp"

namespace drought {
namespace {

using bot::stack::Weights;

/// A candidate's fitness is the mean of its mean scores in these trials. One set of weights must
/// serve them all, so that it favours no randomizer.
struct Trial {
  const char* randomizer;
  int previews;
  bool hold;
  /// On a low board, games are lost often enough to learn from.
  int height;
  std::uint64_t games;
};
constexpr std::array<Trial, 7> trials{{{"nes", 1, false, 20, 8},
                                       {"uniform", 1, false, 20, 8},
                                       {"bag7", 1, false, 20, 4},
                                       {"nes", 1, false, 15, 8},
                                       {"uniform", 0, true, 20, 16},
                                       {"uniform", 2, true, 20, 1},
                                       {"bag7", 3, true, 20, 1}}};
constexpr std::uint64_t lines_a_game = 230;
/// A lost game costs this much, on top of the points that it never scores.
constexpr double price_of_a_lost_game = 30'000;

constexpr std::size_t population = 64;
constexpr std::size_t elite = 10;
/// Only the ratios of weights matter, so this one is fixed.
constexpr double burned_line = -1000;

struct Spread {
  Weights mean{};
  Weights deviation{};
};

/// The first spread knows how large a weight may be, and nothing of its sign.
Spread first_spread() {
  Spread spread;
  spread.deviation.fill(500);
  for (const int of_squares : {bot::stack::height, bot::stack::danger})
    spread.deviation[of_squares] = 15;
  for (const int rare : {bot::stack::tetrises, bot::stack::holes, bot::stack::rows_with_holes})
    spread.deviation[rare] = 1500;
  return spread;
}

/// Returns a sum of twelve uniform draws, since the standard normal distribution differs between
/// libraries.
double bell(RandomBits& bits) {
  double sum = -6;
  for (int i = 0; i < 12; ++i) sum += std::ldexp(static_cast<double>(bits.next() >> 32), -32);
  return sum;
}

Weights whole_numbers(Weights weights) {
  for (double& weight : weights) weight = std::round(weight) + 0;  // Adding 0 turns -0 into 0.
  weights[bot::stack::burned_lines] = burned_line;
  return weights;
}

Weights drawn_from(const Spread& spread, RandomBits& bits) {
  Weights weights = spread.mean;
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] += spread.deviation[i] * bell(bits);
  return whole_numbers(weights);
}

double fitness_of(const Weights& weights, Seed seed, std::uint64_t repeats) {
  double fitness = 0;
  for (const Trial& trial : trials) {
    const Randomizer randomizer = find_randomizer(trial.randomizer);
    const studies::BotStudy study{10,           trial.height, weights,        trial.games * repeats,
                                  lines_a_game, seed++,       trial.previews, trial.hold};
    double sum = 0;
    for (std::uint64_t number = 0; number < study.games; ++number) {
      const studies::BotGame game = studies::play_game(study, randomizer, number).value();
      sum +=
          static_cast<double>(game.score) - (game.lines < lines_a_game ? price_of_a_lost_game : 0);
    }
    fitness += sum / static_cast<double>(study.games);
  }
  return fitness / trials.size();
}

/// Returns the spread of the best candidates. `noise`, a share of the first spread, keeps it from
/// closing too soon.
Spread spread_of(std::span<const Weights> best, double noise) {
  Spread spread = first_spread();
  for (std::size_t i = 0; i < spread.mean.size(); ++i) {
    for (const Weights& one : best) spread.mean[i] += one[i] / best.size();
    double variance = noise * spread.deviation[i] * noise * spread.deviation[i];
    for (const Weights& one : best)
      variance += (one[i] - spread.mean[i]) * (one[i] - spread.mean[i]) / best.size();
    spread.deviation[i] = std::sqrt(variance);
  }
  return spread;
}

}  // namespace

std::string tuned_stack_weights(Seed first_seed, std::uint64_t generations, int threads) {
  RandomBits bits(first_seed);
  Spread spread = first_spread();
  for (std::uint64_t generation = 0; generation < generations; ++generation) {
    std::vector<std::pair<double, Weights>> candidates(population);
    for (auto& candidate : candidates) candidate.second = drawn_from(spread, bits);
    // All the candidates play the same games, from a seed that nobody would type. Later, they play
    // more of them.
    const Seed seed = bits.next();
    const std::uint64_t repeats = 1 + 3 * generation / generations;
    jobs::for_each_unit(population, threads, [&](std::uint64_t i) {
      candidates[i].first = fitness_of(candidates[i].second, seed, repeats);
    });
    std::ranges::sort(candidates, std::greater());
    std::array<Weights, elite> best{};
    for (std::size_t i = 0; i < elite; ++i) best[i] = candidates[i].second;
    spread = spread_of(best, 0.15 * (generations - generation) / generations);
    fmt::print(stderr, "Generation {} of {}: median fitness {:.0f}\n", generation + 1, generations,
               candidates[population / 2].first);
  }
  const Weights found = whole_numbers(spread.mean);
  std::string text;
  for (std::size_t i = 0; i < found.size(); ++i)
    text += fmt::format("{} = {}\n", bot::stack::feature_names[i], found[i]);
  return text;
}

}  // namespace drought
