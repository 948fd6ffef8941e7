// TETR.IO's "pairs" picks two different pieces and shuffles three of each.
#include <algorithm>

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/language/message.hpp"

namespace drought::kinds {
namespace {

struct Pairs {
  static constexpr int copies = 3;
  /// The state counts how many of each piece are left.
  using State = PerSymbol<std::uint8_t>;

  int symbols = 0;

  State start(Chance& /*chance*/) const { return {}; }

  Symbol step(State& left, Chance& chance) const {
    if (left == State{}) {
      const int first = chance.below(symbols);
      left[first] = copies;
      left[(first + 1 + chance.below(symbols - 1)) % symbols] = copies;
    }
    PerSymbol<Weight> weights;
    std::copy_n(left.begin(), symbols, weights.begin());
    const Symbol piece = chance.pick(std::span(weights).first(symbols));
    --left[piece];
    return piece;
  }
};

}  // namespace

KindPtr pairs(const Parameters& parameters) {
  parameters.keys({});
  if (parameters.symbols() < 2)
    parameters.file().at("kind").fail(tr("pairs need two different pieces"));
  return make_kind(Pairs{parameters.symbols()}, {.round = 2 * Pairs::copies});
}

}  // namespace drought::kinds
