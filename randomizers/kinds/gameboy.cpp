// The Game Boy means to avoid three of a kind, but tests with a bitwise OR, which starves the L.
// Its timer's rolls are not quite independent; this model ignores that.
#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/core/original_games.hpp"

namespace drought::kinds {
namespace {

struct GameBoy {
  static constexpr PieceCodes pieces = codes_in_order("LJIOZST");

  struct State {
    int older = 0;
    int newer = 0;
  };

  State start(Chance& chance) const { return {chance.below(7), chance.below(7)}; }

  Symbol step(State& last, Chance& chance) const {
    int code = chance.below(7);
    for (int roll = 1; roll < 3 && (last.older | last.newer | code) == last.older; ++roll) {
      code = chance.below(7);
    }
    last = {last.newer, code};
    return pieces[code];
  }
};

}  // namespace

KindPtr gameboy(const Parameters& parameters) {
  parameters.keys({});
  parameters.require_tetrominoes();
  return make_kind(GameBoy{});
}

}  // namespace drought::kinds
