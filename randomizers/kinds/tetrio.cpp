// This copies TETR.IO's 7-bag piece for piece, as in its multiplayer games. Its solo modes also
// move a leading S, Z or O to the end of the first bag, which this kind does not.
#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/core/original_games.hpp"
#include "randomizers/core/tetrio_generator.hpp"

namespace drought::kinds {
namespace {

struct Tetrio {
  struct State {
    TetrioGenerator generator;
    PieceCodes bag{};
    std::uint8_t dealt = 7;
  };

  State start(Seed seed) const { return {TetrioGenerator::from(seed)}; }

  Symbol step(State& state, Chance& /*chance*/) const {
    if (state.dealt == 7) {
      state.bag = codes_in_order("ZLOSIJT");
      state.generator.shuffle(state.bag);
      state.dealt = 0;
    }
    return state.bag[state.dealt++];
  }
};

}  // namespace

KindPtr tetrio(const Parameters& parameters) {
  parameters.keys({});
  parameters.require_tetrominoes();
  // Six draws make a bag of seven.
  return make_kind(Tetrio{},
                   {.round = 7, .period = (TetrioGenerator::modulus - 1) / 6 * 7, .twin = "bag7"});
}

}  // namespace drought::kinds
