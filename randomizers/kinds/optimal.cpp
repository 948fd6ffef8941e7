// Of all randomizers that keep a cap on droughts, the one with the most entropy.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/core/kind_table.hpp"
#include "randomizers/exact/max_entropy.hpp"

namespace drought::kinds {
namespace {

struct Optimal {
  using Table = KindTable<AgeChoice>;
  struct State {
    std::uint32_t ages = 0;     ///< a state of `table`
    std::uint32_t unshown = 0;  ///< of the opening shuffle
    PerSymbol<Symbol> order{};  ///< the pieces, newest first
  };

  int symbols = 0;
  int cap = 0;
  std::optional<double> repeat_rate;
  /// It can take seconds, so it waits for the first piece.
  std::shared_ptr<Table> table = std::make_shared<Table>();

  /// One step of a shuffle, which goes from the oldest rank to the newest.
  static Symbol draw(State& state, Chance& chance) {
    const int rank = static_cast<int>(--state.unshown);
    if (rank > 0) std::swap(state.order[rank], state.order[chance.below(rank + 1)]);
    return state.order[rank];
  }

  /// As if a shuffled set of all the pieces had just been dealt. The orders of a wide alphabet are
  /// too many to list, so there the set is dealt in the open.
  State start(Chance& chance) const {
    State state{.unshown = static_cast<std::uint32_t>(symbols)};
    std::iota(state.order.begin(), state.order.end(), 0);
    while (symbols <= few_symbols && state.unshown > 0) draw(state, chance);
    return state;
  }

  Symbol step(State& state, Chance& chance) const {
    if (state.unshown > 0) return draw(state, chance);
    const AgeChoice* choices = &table->get(
        [this] { return max_entropy_table(symbols, cap, repeat_rate); })[state.ages * symbols];
    PerSymbol<Weight> weights;
    std::transform(choices, choices + symbols, weights.begin(), std::mem_fn(&AgeChoice::weight));
    const int rank = chance.pick(std::span(weights).first(symbols));
    std::rotate(state.order.begin(), state.order.begin() + rank, state.order.begin() + rank + 1);
    state.ages = choices[rank].next;
    return state.order[0];
  }

  Renaming standardise(State& state) const {
    Renaming renaming;
    for (int rank = 0; rank < symbols; ++rank) {
      renaming.set(std::exchange(state.order[rank], rank), rank);
    }
    return renaming;
  }
};

}  // namespace

KindPtr optimal(const Parameters& parameters) {
  parameters.keys({"max_drought", "repeat_rate"});
  const int symbols = parameters.symbols();
  const Field& cap_field = parameters.file().at("max_drought");
  if (cap_field.number() < symbols - 1) {
    cap_field.fail(fmt::format(
        "'max_drought' cannot be below {0}: each piece must wait for the other {0}", symbols - 1));
  }
  const int cap = static_cast<int>(cap_field.integer(symbols - 1, highest_cap(symbols)));

  const Field* rate_field = parameters.file().find("repeat_rate");
  const auto rate = rate_field ? std::optional(rate_field->number()) : std::nullopt;
  if (rate && (*rate < 0 || *rate > highest_repeat_rate(symbols, cap))) {
    rate_field->fail(
        fmt::format("a repeat rate of {} is out of reach: with droughts of at most {} it can be "
                    "from 0 to {:.4g}",
                    *rate, cap, highest_repeat_rate(symbols, cap)));
  }
  const Optimal kind{symbols, cap, rate};
  return make_kind(kind, {.opens_evenly = true, .table = kind.table});
}

}  // namespace drought::kinds
