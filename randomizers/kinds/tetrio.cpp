// TETR.IO's 7-bag, piece for piece, as in its multiplayer games. Its solo modes also move a
// leading S, Z or O to the end of the first bag; this does not.
#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/kinds/codes.hpp"

namespace drought::kinds {
namespace {

struct Tetrio {
  static constexpr std::uint64_t modulus = 2147483647;

  struct State {
    std::uint32_t generator = 0;
    Codes bag{};
    std::uint8_t dealt = 7;

    int below(int n) {
      generator = generator * std::uint64_t{16807} % modulus;
      return static_cast<int>((generator - 1) / static_cast<double>(modulus - 1) * n);
    }
  };

  State start(Seed seed) const {
    const std::uint64_t generator = seed % modulus;
    return {.generator = static_cast<std::uint32_t>(generator == 0 ? modulus - 1 : generator)};
  }

  Symbol step(State& state, Chance& /*chance*/) const {
    if (state.dealt == 7) {
      state.bag = codes_in_order("ZLOSIJT");
      for (int i = 6; i > 0; --i) std::swap(state.bag[i], state.bag[state.below(i + 1)]);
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
  return make_kind(Tetrio{}, {.round = 7, .period = (Tetrio::modulus - 1) / 6 * 7, .twin = "bag7"});
}

}  // namespace drought::kinds
