// TGM2's history over a pool of 35 that is refilled with whichever piece has waited longest.
// Sources differ; this is the six-roll form with the original's quirk, which gives the published
// variance.
#include <algorithm>
#include <utility>

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/kinds/codes.hpp"

namespace drought::kinds {
namespace {

struct Tgm3 {
  static constexpr int slots = 35;

  struct State {
    std::array<std::uint32_t, 7> ages{};
    TgmHistory history;
    std::array<std::uint8_t, slots> pool{};
    std::uint8_t opened = 0;

    int oldest() const { return static_cast<int>(std::ranges::max_element(ages) - ages.begin()); }
  };

  State start(Chance& /*chance*/) const {
    State state;
    for (int slot = 0; slot < slots; ++slot) state.pool[slot] = slot / 5;
    return state;
  }

  Symbol step(State& state, Chance& chance) const {
    if (std::exchange(state.opened, 1) == 0) {
      return state.history.deal(TgmHistory::openers[chance.below(4)]);
    }
    const int was_oldest = state.oldest();
    const std::uint32_t greatest_age = state.ages[was_oldest];
    bool rejected = false;
    int slot = 0;
    for (int roll = 0; roll < 5; ++roll) {
      slot = chance.below(slots);
      if (!state.history.holds(state.pool[slot])) break;
      rejected = true;
      state.pool[slot] = was_oldest;
      slot = chance.below(slots);
    }
    const int code = state.pool[slot];
    for (std::uint32_t& age : state.ages) ++age;
    state.ages[code] = 0;
    const int oldest = state.oldest();
    const bool quirk = rejected && state.ages[oldest] <= greatest_age;
    state.pool[slot] = quirk ? was_oldest : oldest;
    return state.history.deal(code);
  }
};

}  // namespace

KindPtr tgm3(const Parameters& parameters) {
  parameters.keys({});
  parameters.require_tetrominoes();
  return make_kind(Tgm3{}, {.sampled_only = true});
}

}  // namespace drought::kinds
