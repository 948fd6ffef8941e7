// This copies the TGM2 arcade board piece for piece, from the low 32 bits of the seed.
#include <algorithm>
#include <utility>

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/core/original_games.hpp"

namespace drought::kinds {
namespace {

struct Tgm2Arcade {
  struct State {
    std::uint32_t generator = 0;
    std::uint32_t opened = 0;
    TgmHistory history;

    int roll() {
      // The board keeps 32 bits, but those above bit 24 never reach a roll.
      generator = (generator * 0x41C64E6D + 12345) & 0x1FFFFFF;
      return static_cast<int>((generator >> 10) % 7);
    }
  };

  State start(Seed seed) const { return {.generator = static_cast<std::uint32_t>(seed)}; }

  Symbol step(State& state, Chance& /*chance*/) const {
    int code = 0;
    if (std::exchange(state.opened, 1) == 0) {
      do {
        code = state.roll();
      } while (std::ranges::count(TgmHistory::openers, code) == 0);
      return state.history.deal(code);
    }
    for (int attempt = 0; attempt < 5; ++attempt) {
      code = state.roll();
      if (!state.history.holds(code)) break;
      code = state.roll();
    }
    return state.history.deal(code);
  }
};

}  // namespace

KindPtr tgm2_arcade(const Parameters& parameters) {
  parameters.keys({});
  parameters.require_tetrominoes();
  return make_kind(Tgm2Arcade{}, {.twin = "tgm2"});
}

}  // namespace drought::kinds
