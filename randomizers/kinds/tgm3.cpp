// TGM2's history over a pool of 35 that is refilled with whichever piece has waited longest.
// Sources differ; this is the six-roll form with the original's quirk, which gives the published
// variance.
#include <algorithm>
#include <bit>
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

  /// Keeps when each piece last came, so that no age need grow, and the history as bits.
  bool steps(State& state, RandomChance& chance, std::span<Symbol> pieces) const {
    // A stamp has the time, and then the code, so the least is the oldest piece's.
    std::int64_t now = 0;
    std::array<std::int64_t, 7> stamps{};
    for (int code = 0; code < 7; ++code) stamps[code] = -8 * std::int64_t{state.ages[code]} + code;
    std::uint32_t history = 0;
    for (int i = 4; i-- > 0;) history = history << 8 | 1U << state.history.codes[i];
    std::int64_t oldest = std::ranges::min(stamps);
    for (Symbol& piece : pieces) {
      const std::int64_t was_oldest = oldest;
      const auto is_recent = [&](int slot) {
        return (history >> state.pool[slot] & 0x01010101) != 0;
      };
      int rejected = 0;
      int slot = chance.below(slots);
      while (rejected < 5 && is_recent(slot)) {
        state.pool[slot] = was_oldest & 7;
        slot = chance.below(slots);
        if (++rejected < 5) slot = chance.below(slots);
      }
      const int code = state.pool[slot];
      stamps[code] = (now += 8) + code;
      oldest = std::min(std::min(std::min(stamps[0], stamps[1]), std::min(stamps[2], stamps[3])),
                        std::min(std::min(stamps[4], stamps[5]), stamps[6]));
      const bool grew = oldest >> 3 == was_oldest >> 3;
      state.pool[slot] = (rejected == 0 || grew ? oldest : was_oldest) & 7;
      history = history << 8 | 1U << code;
      piece = TgmHistory::pieces[code];
    }
    for (int code = 0; code < 7; ++code) state.ages[code] = (now + code - stamps[code]) / 8;
    for (int i = 0; i < 4; ++i) state.history.codes[i] = std::countr_zero(history >> 8 * i);
    return true;
  }
};

}  // namespace

KindPtr tgm3(const Parameters& parameters) {
  parameters.keys({});
  parameters.require_tetrominoes();
  return make_kind(Tgm3{}, {.sampled_only = true});
}

}  // namespace drought::kinds
