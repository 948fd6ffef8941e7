// The longer a piece has waited, the likelier it is. NullpoMino's distance weights.
#include <algorithm>

#include "randomizers/catalogue/parameters.hpp"

namespace drought::kinds {
namespace {

enum class Growth { linear, quadratic, exponential };

template <int Width>
struct Wait {
  using State = std::array<std::uint32_t, Width>;

  int symbols = 0;
  Growth growth = Growth::linear;

  Weight weight(Weight wait) const {
    if (growth == Growth::linear) return wait;
    if (growth == Growth::quadratic) return wait * wait;
    return (Weight{1} << std::min<Weight>(wait, 26)) / 2;
  }

  State start(Chance& /*chance*/) const {
    State waits{};
    std::fill_n(waits.begin(), symbols, 1);
    return waits;
  }

  Symbol step(State& waits, Chance& chance) const {
    std::array<Weight, Width> weights{};
    for (int piece = 0; piece < symbols; ++piece) weights[piece] = weight(waits[piece]++);
    const Symbol piece = chance.pick(weights);
    waits[piece] = 0;
    return piece;
  }
};

}  // namespace

KindPtr wait(const Parameters& parameters) {
  parameters.keys({"growth"});
  const auto growth = parameters.file().at("growth").choice({"linear", "quadratic", "exponential"});
  return with_width(parameters, [&](auto width) {
    return make_kind(Wait<width>{parameters.symbols(), static_cast<Growth>(growth)},
                     {.sampled_only = true});
  });
}

}  // namespace drought::kinds
