#include "randomizers/audit/lineup.hpp"

#include <algorithm>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/exact/visits.hpp"
#include "randomizers/trackers/trackers.hpp"

namespace drought::audit {
namespace {

bool nearly_equal(double x, double y) { return std::abs(x - y) < 1e-9; }

bool same_long_run(const Randomizer& one, const Randomizer& other) {
  const std::optional<Figures> a = try_to_solve(one).figures;
  const std::optional<Figures> b = try_to_solve(other).figures;
  if (!a || !b || !a->entropy_bits || !b->entropy_bits) return false;
  if (!nearly_equal(*a->entropy_bits, *b->entropy_bits)) return false;
  for (int piece = 0; piece < tetrominoes.size(); ++piece) {
    if (!std::ranges::equal(a->pairs[piece], b->pairs[piece], nearly_equal)) return false;
    for (std::size_t length = 0; length < 100; ++length) {
      if (!nearly_equal(a->droughts[piece].share(length), b->droughts[piece].share(length)))
        return false;
    }
  }
  return true;
}

/// Equal for two that have the same long run, and far quicker to find than their figures.
double fingerprint(const Suspect& suspect) {
  Belief belief = suspect.belief(Order::dealt);
  const bool possible = std::ranges::all_of(std::array{0, 1, 2, 3, 4, 0},
                                            [&](int piece) { return belief.see(piece); });
  return possible ? std::exp2(belief.log2_likelihood()) : 0;
}

std::optional<Suspect> suspect_of(const Randomizer& randomizer) {
  // A seeded copy of a game's generator is scored by the law that it is a copy of.
  const std::string& twin = randomizer.recipe().kind->traits().twin;
  const AnyKind& kind = *(twin.empty() ? randomizer : find_randomizer(twin)).recipe().kind;
  Suspect suspect{randomizer, kind.traits().tracker};
  if (!suspect.tracker && !randomizer.chain()) return std::nullopt;
  if (!suspect.tracker) suspect.tracker = trackers::of_chain(*randomizer.chain());
  try {
    suspect.start = suspect.tracker->start();
  } catch (const SolverFailure&) {
    return std::nullopt;
  }
  return suspect;
}

}  // namespace

void one_by_one(std::uint64_t count, const std::function<void(std::uint64_t)>& work) {
  for (std::uint64_t unit = 0; unit < count; ++unit) work(unit);
}

Lineup::Lineup(const std::vector<Randomizer>& randomizers, const ForEach& for_each) {
  std::vector<std::optional<Suspect>> all(randomizers.size());
  std::vector<double> prints(all.size());
  for_each(all.size(), [&](std::uint64_t unit) {
    const std::size_t i = all.size() - 1 - unit;  // the catalogue ends with the slowest
    all[i] = suspect_of(randomizers[i]);
    if (all[i]) prints[i] = fingerprint(*all[i]);
  });
  std::vector<double> kept_prints;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Randomizer& randomizer = randomizers[i];
    if (!all[i]) {
      unscored.push_back(randomizer.name());
      continue;
    }
    for (std::size_t k = 0; k < suspects.size(); ++k) {
      if (!nearly_equal(kept_prints[k], prints[i]) ||
          !same_long_run(suspects[k].randomizer, randomizer))
        continue;
      all[i]->same_as.push_back(suspects[k].randomizer.name());
      suspects[k].same_as.push_back(randomizer.name());
    }
    if (!all[i]->same_as.empty() && is_builtin(randomizer)) continue;
    suspects.push_back(std::move(*all[i]));
    kept_prints.push_back(prints[i]);
  }
}

}  // namespace drought::audit
