#include "randomizers/audit/model_set.hpp"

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

/// Returns a number that is equal for models with the same long run, and is quick to compute.
double fingerprint(const Model& model) {
  Belief belief = model.belief(Order::dealt);
  const bool possible = std::ranges::all_of(std::array{0, 1, 2, 3, 4, 0},
                                            [&](int piece) { return belief.see(piece); });
  return possible ? std::exp2(belief.log2_likelihood()) : 0;
}

const Family* family_of(const std::string& builtin) {
  using enum Family::Kind;
  static const std::vector<Family> families{
      {nes, "nes", {"nes", "nes-ideal", "nes-console", "tetrisgym"}},
      {tgm, "tgm", {"tgm1", "tgm2", "tgm2-arcade", "tgm3"}},
      {bag,
       "bag",
       {"bag7", "bag14", "bag63", "bag7+1", "bag7+2", "bag7+x", "bag7-1", "bag7-2", "ace",
        "tetrio"}},
      {wait, "wait", {"wait-linear", "wait-quadratic", "wait-exponential"}},
      {optimal, "optimal", {"optimal", "optimal-strict"}}};
  const auto found = std::ranges::find_if(families, [&](const Family& family) {
    return std::ranges::count(family.members, builtin) != 0;
  });
  return found == families.end() ? nullptr : &*found;
}

std::optional<Model> model_of(const Randomizer& randomizer) {
  // A copy of a game's own generator has no chain, so it is scored by its twin's probabilities.
  const std::string& twin = randomizer.recipe().kind->traits().twin;
  const AnyKind& kind = *(twin.empty() ? randomizer : find_randomizer(twin)).recipe().kind;
  Model model{randomizer, kind.traits().tracker};
  // A kind's own tracker knows nothing of `never_first`, so the chain is used for that.
  if ((!model.tracker || randomizer.recipe().never_first.any()) && randomizer.chain())
    model.tracker = trackers::of_chain(*randomizer.chain());
  if (!model.tracker) return std::nullopt;
  try {
    model.start = model.tracker->mid_game();
  } catch (const SolverFailure&) {
    return std::nullopt;
  }
  const std::optional<Tracker::PackedState> initial = model.tracker->initial();
  model.opening = initial ? std::vector<Tracker::Branch>{{*initial, 1}} : model.start;
  model.builtin = is_builtin(randomizer);
  if (model.builtin) model.family = family_of(randomizer.name());
  return model;
}

}  // namespace

std::span<const Symbol> Model::sample() const {
  return sampled->get([&] {
    std::vector<Symbol> pieces(1 << 21);
    // One seed of a game's own generator may soon repeat itself.
    const std::size_t each =
        randomizer.recipe().kind->traits().own_generator ? 2048 : pieces.size();
    for (std::size_t at = 0; at < pieces.size(); at += each)
      randomizer.dealer(RandomBits::mix(at + 1))->deal(std::span(pieces).subspan(at, each));
    return pieces;
  });
}

std::string distinct_name(const Randomizer& randomizer) {
  const bool borrowed =
      !is_builtin(randomizer) && std::ranges::count(builtin_names(), randomizer.name()) != 0;
  return borrowed ? randomizer.name() + " (yours)" : randomizer.name();
}

void one_by_one(std::uint64_t count, const std::function<void(std::uint64_t)>& work) {
  for (std::uint64_t unit = 0; unit < count; ++unit) work(unit);
}

ModelSet::ModelSet(const std::vector<Randomizer>& randomizers, const ForEach& for_each) {
  std::vector<std::optional<Model>> all(randomizers.size());
  std::vector<double> prints(all.size());
  for_each(all.size(), [&](std::uint64_t unit) {
    const std::size_t i = all.size() - 1 - unit;  // The slowest are last, so start there.
    all[i] = model_of(randomizers[i]);
    if (all[i]) prints[i] = fingerprint(*all[i]);
  });
  std::vector<double> kept_prints;
  models.reserve(all.size());  // The models point to each other, so none may move.
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Randomizer& randomizer = randomizers[i];
    if (!all[i]) {
      unscored.push_back(randomizer.name());
      continue;
    }
    const auto original = std::ranges::find(models, randomizer.recipe().kind->traits().twin,
                                            [](const Model& one) { return one.randomizer.name(); });
    if (all[i]->builtin && original != models.end()) {
      original->twins.push_back(randomizer.name());
      continue;
    }
    for (std::size_t k = 0; k < models.size(); ++k) {
      if (nearly_equal(kept_prints[k], prints[i]) &&
          same_long_run(models[k].randomizer, randomizer))
        all[i]->same_long_run.push_back(&models[k]);
    }
    models.push_back(std::move(*all[i]));
    kept_prints.push_back(prints[i]);
  }
}

}  // namespace drought::audit
