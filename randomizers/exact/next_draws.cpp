#include "randomizers/exact/next_draws.hpp"

#include <map>

#include "randomizers/core/every_choice.hpp"
#include "randomizers/core/progress.hpp"

namespace drought {
namespace {

/// `state_for` gives the state to step from, and may make choices of its own.
template <class StateFor>
Draws every_draw(const AnyKind& kind, StateFor state_for) {
  Draws draws;
  EveryChoice choices;
  do {
    AnyKind::State state = state_for(choices);
    const Symbol symbol = kind.step(state, choices);
    draws.push_back({symbol, std::move(state), choices.chance()});
  } while (choices.next_path());
  return draws;
}

void scale_to_certainty(Draws& draws) {
  double sum = 0;
  for (const Draw& draw : draws) sum += draw.chance;
  for (Draw& draw : draws) draw.chance /= sum;
}

}  // namespace

Draws draws_from(const AnyKind& kind, const AnyKind::State& state) {
  return every_draw(kind, [&](Chance& /*chance*/) { return state; });
}

Draws opening_draws(const Recipe& recipe) {
  Draws draws =
      every_draw(*recipe.kind, [&](Chance& chance) { return recipe.kind->start(0, chance); });
  std::erase_if(draws, [&](const Draw& draw) { return recipe.never_first[draw.symbol]; });
  scale_to_certainty(draws);
  return draws;
}

Draws draws_after(const AnyKind& kind, const Draws& draws, Wanted seen) {
  std::map<AnyKind::State, double> states;
  for (const Draw& draw : draws) {
    if (seen.set[draw.symbol]) states[draw.state] += draw.chance;
  }
  Draws next;
  for (const auto& [state, chance] : states) {
    for (Draw& draw : draws_from(kind, state))
      next.push_back({draw.symbol, std::move(draw.state), chance * draw.chance});
  }
  report_progress({Activity::solving, 100.0 * static_cast<double>(next.size())});
  scale_to_certainty(next);
  return next;
}

}  // namespace drought
