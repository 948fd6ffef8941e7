// The longer a piece has waited, the likelier it is. These are NullpoMino's distance weights.
#include <algorithm>

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/trackers/trackers.hpp"

namespace drought::kinds {
namespace {

enum class Growth { linear, quadratic, exponential };

constexpr Weight weight(Growth growth, Weight wait) {
  if (growth == Growth::linear) return wait;
  if (growth == Growth::quadratic) return wait * wait;
  return (Weight{1} << std::min<Weight>(wait, 26)) / 2;
}

constexpr int seven = tetrominoes.size();

/// With the loops unrolled, the waits stay in registers and nothing branches.
template <Growth Rule>
void steps_of_seven(std::span<std::uint32_t> kept, RandomBits& bits, std::span<Symbol> pieces) {
  std::array<Weight, seven> waits{};
  std::copy_n(kept.begin(), seven, waits.begin());
  for (Symbol& piece : pieces) {
    std::array<Weight, seven> passed{};
    Weight total = 0;
#pragma GCC unroll 7
    for (int i = 0; i < seven; ++i) passed[i] = total += weight(Rule, waits[i]);
    const Weight drawn = bits.below(total);
    // `after` is all ones if the dealt piece comes after i, and `ahead` is the same for i - 1. So
    // only the dealt piece's wait is cleared, and subtracting all ones counts the pieces before it.
    Weight ahead = ~Weight{0};
    Weight index = 0;
#pragma GCC unroll 7
    for (int i = 0; i < seven; ++i) {
      const Weight after = passed[i] <= drawn ? ~Weight{0} : 0;
      waits[i] = (waits[i] + 1) & (after | ~ahead);
      index -= ahead = after;
    }
    piece = static_cast<Symbol>(index);
  }
  std::ranges::copy(waits, kept.begin());
}

template <int Width>
struct Wait {
  using State = std::array<std::uint32_t, Width>;

  int symbols = 0;
  Growth growth = Growth::linear;

  State start(Chance& /*chance*/) const {
    State waits{};
    std::fill_n(waits.begin(), symbols, 1);
    return waits;
  }

  Symbol step(State& waits, Chance& chance) const {
    std::array<Weight, Width> weights{};
    for (int piece = 0; piece < symbols; ++piece) weights[piece] = weight(growth, waits[piece]++);
    const Symbol piece = chance.pick(weights);
    waits[piece] = 0;
    return piece;
  }

  bool steps(State& waits, RandomChance& chance, std::span<Symbol> pieces) const {
    if (symbols != seven) return false;
    switch (growth) {
      case Growth::linear: steps_of_seven<Growth::linear>(waits, chance.bits(), pieces); break;
      case Growth::quadratic:
        steps_of_seven<Growth::quadratic>(waits, chance.bits(), pieces);
        break;
      case Growth::exponential: steps_of_seven<Growth::exponential>(waits, chance.bits(), pieces);
    }
    return true;
  }
};

}  // namespace

KindPtr wait(const Parameters& parameters) {
  parameters.keys({"growth"});
  const auto growth = static_cast<Growth>(
      parameters.file().at("growth").choice({"linear", "quadratic", "exponential"}));
  const auto weight_of = [growth](Weight waited) { return weight(growth, waited); };
  return with_width(parameters, [&](auto width) {
    return make_kind(Wait<width>{parameters.symbols(), growth},
                     {.sampled_only = true, .tracker = trackers::of_waits(weight_of)});
  });
}

}  // namespace drought::kinds
