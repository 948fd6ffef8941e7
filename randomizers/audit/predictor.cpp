#include "randomizers/audit/predictor.hpp"

#include <algorithm>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/kind.hpp"
#include "randomizers/trackers/trackers.hpp"

namespace drought::audit {

std::optional<Predictor> Predictor::of(const Randomizer& randomizer) {
  // A copy of a game's own generator has no chain, so it goes by its twin's probabilities.
  const std::string& twin = randomizer.recipe().kind->traits().twin;
  const Randomizer& model = twin.empty() ? randomizer : find_randomizer(twin);
  const auto sources = std::make_shared<Sources>(Sources{model});
  // A kind's own tracker knows nothing of `never_first`, so the chain is used for that.
  TrackerPtr& tracker = sources->tracker = model.recipe().kind->traits().tracker;
  if (const Chain* chain = tracker && model.recipe().never_first.none() ? nullptr : model.chain()) {
    if (chain->can_be_followed()) return Predictor(sources, Odds(*chain));
    tracker = trackers::of_chain(*chain);
  }
  if (!tracker) return std::nullopt;
  const std::optional<Tracker::PackedState> initial = tracker->initial();
  sources->opening = initial ? std::vector<Tracker::Branch>{{*initial, 1}} : tracker->mid_game();
  return Predictor(sources, Belief(*tracker, sources->opening, Order::dealt));
}

Tracker::Chances Predictor::next() {
  if (auto* belief = std::get_if<Belief>(&follower_)) return belief->predict();
  Tracker::Chances chances{};
  std::copy_n(std::get<Odds>(follower_).next().begin(), chances.size(), chances.begin());
  return chances;
}

bool Predictor::see(Symbol piece) {
  if (auto* belief = std::get_if<Belief>(&follower_)) return belief->see(piece);
  Odds& odds = std::get<Odds>(follower_);
  odds.see(piece);
  return odds.guesses() > 0;
}

bool Predictor::costly() const {
  constexpr std::size_t few = 64;
  const auto* belief = std::get_if<Belief>(&follower_);
  return (belief ? belief->guesses() : std::get<Odds>(follower_).guesses()) > few;
}

}  // namespace drought::audit
