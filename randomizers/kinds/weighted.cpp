// Every piece is an independent draw. With equal weights, this is `uniform`.
#include "randomizers/catalogue/parameters.hpp"

namespace drought::kinds {
namespace {

struct Weighted {
  int symbols = 0;
  PerSymbol<Weight> weights{};

  struct State {};
  State start(Chance& /*chance*/) const { return {}; }
  Symbol step(State& /*state*/, Chance& chance) const {
    return chance.pick(std::span(weights).first(symbols));
  }
};

}  // namespace

KindPtr weighted(const Parameters& parameters) {
  parameters.keys({"weights"});
  return make_kind(
      Weighted{parameters.symbols(), parameters.weights(parameters.file().at("weights"))},
      {.round = 1});
}

}  // namespace drought::kinds
