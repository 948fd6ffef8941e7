// Trains a value network from nothing. Games are played with the network as it stands, and it is
// then fitted to their examples, round after round.
#include <fmt/format.h>

#include "tools/jobs/job.hpp"
#include "tools/tune/self_play.hpp"
#include "tools/tune/tuners.hpp"

namespace drought {
namespace {

constexpr std::uint64_t rounds_a_generation = 25;
constexpr std::size_t games_at_once = 256;
constexpr int pieces_a_round = 32;
constexpr std::size_t batch_size = 512;
constexpr double first_rate = 2e-3;

void fit(Learner& learner, std::vector<Example>& examples, float rate, RandomBits& bits) {
  for (std::size_t i = examples.size(); i > 1; --i)
    std::swap(examples[i - 1], examples[bits.below(i)]);
  const auto slopes = std::make_unique<Learner::Weights>();
  for (std::span left(examples); !left.empty();) {
    const std::size_t size = left.size() < 3 * batch_size / 2 ? left.size() : batch_size;
    slopes->fill(0);
    learner.add_slopes(left.first(size), *slopes);
    learner.step(*slopes, rate);
    left = left.subspan(size);
  }
}

SelfPlay::Stage stage_at(double done) {
  if (done < 0.05) return SelfPlay::Stage::watching;
  return done < 0.5 ? SelfPlay::Stage::without_preview : SelfPlay::Stage::with_preview;
}

void report(std::vector<SelfPlay>& games, std::uint64_t generation, std::uint64_t generations) {
  PlayTotals all;
  for (SelfPlay& game : games) {
    const PlayTotals one = game.take_totals();
    all = {all.lines + one.lines, all.tetrises + one.tetrises, all.top_outs + one.top_outs};
  }
  fmt::print(stderr, "Generation {} of {}: tetris rate {:.1f} %, {:.0f} lines for each top-out\n",
             generation, generations, 400 * all.tetrises / std::max(all.lines, 1.0),
             all.lines / std::max(all.top_outs, 1.0));
}

}  // namespace

std::string trained_network(bool classic, Seed seed, std::uint64_t generations, int threads) {
  RandomBits bits(seed);
  const auto learner = std::make_unique<Learner>(bits);
  std::vector<SelfPlay> games;
  games.reserve(games_at_once);
  // The games' seeds are 64-bit draws, which nobody would type.
  while (games.size() < games_at_once) games.emplace_back(classic, bits.next());
  const std::uint64_t rounds = generations * rounds_a_generation;
  std::vector<Example> last_round;
  for (std::uint64_t round = 0; round < rounds; ++round) {
    const double done = static_cast<double>(round) / static_cast<double>(rounds);
    const auto rate = static_cast<float>(first_rate * (0.01 + (1 - done) * (1 - done)));
    // The games use a copy of the network, so that the last round can be fitted beside them.
    const auto network = std::make_unique<bot::ValueNetwork>(learner->network());
    std::vector<std::vector<Example>> made(games.size());
    jobs::for_each_unit(1 + games.size(), threads, [&](std::uint64_t unit) {
      if (unit == 0) {
        fit(*learner, last_round, rate, bits);
      } else {
        games[unit - 1].play(*network, stage_at(done), pieces_a_round, made[unit - 1]);
      }
    });
    last_round.clear();
    for (const std::vector<Example>& some : made)
      last_round.insert(last_round.end(), some.begin(), some.end());
    if ((round + 1) % rounds_a_generation == 0)
      report(games, (round + 1) / rounds_a_generation, generations);
  }
  return learner->network().text();
}

}  // namespace drought
