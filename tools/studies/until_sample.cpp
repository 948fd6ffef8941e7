#include "tools/studies/until_sample.hpp"

#include <map>

#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"
#include "tools/jobs/job.hpp"

namespace drought::studies {
namespace {

/// Walking a script's chain is a hundred times as fast as running the script.
struct ChainWalk {
  using State = StateId;
  const Chain* chain = nullptr;

  State start(Chance& /*chance*/) const { return 0; }
  Symbol step(State& state, Chance& chance) const {
    constexpr int half = 1 << 26;
    const double high = chance.below(half);
    double left = (high + chance.below(half) / double{half}) / half;
    const std::span<const Edge> edges = chain->edges(state);
    auto edge = edges.begin();
    for (; edge + 1 != edges.end() && left >= edge->chance; ++edge) left -= edge->chance;
    state = edge->to;
    return edge->symbol;
  }
};

class Players {
 public:
  Players(const Randomizer& randomizer, const UntilQuestion& question, Seed seed)
      : recipe_(randomizer.recipe()), question_(question) {
    if (randomizer.scripted() && randomizer.chain())
      recipe_.kind = make_kind(ChainWalk{randomizer.chain()});
    if (!question.after.empty() && recipe_.kind->traits().own_generator) {
      throw BadInput(
          tr("the seed of {randomizer} decides all its pieces, so it cannot be followed "
             "from draws that are given",
             randomizer.name()));
    }
    RandomChance chance(seed);
    for (std::size_t at = 0; at < question.after.size(); ++at)
      follow(at, chance, randomizer.name());
  }

  bool slow() const { return recipe_.kind->traits().scripted; }
  std::uint64_t patience() const { return slow() ? 20'000 : 1'000'000; }

  /// Returns the draws that one player needs, or 0 if that player gives up.
  std::uint64_t play(Seed seed) const {
    RandomChance chance(seed);
    AnyKind::State state;
    PerSymbol<std::uint32_t> had{};
    std::uint64_t missing = question_.copies * (question_.each ? question_.set.count() : 1);
    for (std::uint64_t draws = 1; draws <= patience(); ++draws) {
      const Symbol symbol =
          draws == 1 ? first_draw(state, seed, chance) : recipe_.kind->step(state, chance);
      if (question_.set[symbol] && had[symbol]++ < question_.copies && --missing == 0) return draws;
    }
    return 0;
  }

 private:
  Symbol first_draw(AnyKind::State& state, Seed seed, RandomChance& chance) const {
    if (starts_.empty()) return recipe_.open(state, seed, chance);
    state = starts_[chance.bits().below(starts_.size())];
    return recipe_.kind->step(state, chance);
  }

  /// Steps from the states so far, and keeps those that deal the draw that was seen.
  void follow(std::size_t at, RandomChance& chance, const std::string& name) {
    const std::size_t wanted =
        std::clamp<std::size_t>(patience() / question_.after.size(), 200, 50'000);
    const std::uint64_t most_tries = 5 * patience();
    std::vector<AnyKind::State> kept;
    for (std::uint64_t tries = 0; tries < most_tries && kept.size() < wanted; ++tries) {
      if (tries % 4096 == 0) report_progress({Activity::sampling});
      AnyKind::State state;
      if (question_.after[at][first_draw(state, 0, chance)]) kept.push_back(std::move(state));
    }
    if (kept.empty()) {
      throw BadInput(
          tr_n("{randomizer} did not deal draw {number} of those given in {count} try, so they are "
               "impossible or too rare to sample",
               "{randomizer} did not deal draw {number} of those given in {count} tries, so they "
               "are impossible or too rare to sample",
               most_tries, name, at + 1));
    }
    starts_ = std::move(kept);
  }

  Recipe recipe_;
  const UntilQuestion& question_;
  /// This is a sample of the states that the question's draws may have led to.
  std::vector<AnyKind::State> starts_;
};

/// Tries a few players, and returns a round number of them that will take some seconds.
std::uint64_t affordable(const Players& players, Seed seed) {
  constexpr int tried = 10;
  double draws = 0;
  for (int player = 0; player < tried; ++player) {
    report_progress({Activity::sampling});
    const std::uint64_t needed = players.play(derive_seed(seed, player));
    draws += static_cast<double>(needed == 0 ? players.patience() : needed) / tried;
  }
  const double enough = round_step(50 * static_cast<double>(players.patience()) / draws);
  return std::llround(std::clamp(enough, 100.0, 100'000.0));
}

}  // namespace

UntilSample sample_until(const Randomizer& randomizer, const UntilQuestion& question, Seed seed,
                         std::uint64_t players, const jobs::Host& host) {
  const Players all(randomizer, question, ~seed);
  UntilSample sample{players != 0 ? players : affordable(all, seed), all.patience()};
  std::vector<double> counts{0};
  std::mutex adding;
  const jobs::Split split{sample.players, std::max<std::uint64_t>(sample.players / 1000, 1)};
  jobs::for_each_unit(split.units(), host, [&](std::uint64_t unit) {
    std::map<std::uint64_t, double> own;
    for (std::uint64_t player = 0; player < split.size_of(unit); ++player) {
      report_progress({});
      ++own[all.play(derive_seed(seed, unit * split.per_unit + player))];
    }
    const std::scoped_lock lock(adding);
    counts.resize(std::max<std::size_t>(counts.size(), own.rbegin()->first + 1));
    for (const auto& [draws, count] : own) counts[draws] += count;
  });
  if (host.stop_requested()) throw Cancelled();

  for (double& count : counts) count /= static_cast<double>(sample.players);
  const double gave_up = std::exchange(counts[0], 0);
  if (counts.size() > 1) {
    sample.seen.min =
        std::ranges::find_if(counts, [](double share) { return share > 0; }) - counts.begin();
    if (gave_up == 0) sample.seen.max = counts.size() - 1;
  }
  sample.seen.draws = WaitTime(std::move(counts), gave_up, {});
  return sample;
}

}  // namespace drought::studies
