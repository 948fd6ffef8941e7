// Of all randomizers that keep a cap on droughts, the one with the most entropy.
#include <fmt/format.h>

#include <numeric>
#include <utility>

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/core/kind_table.hpp"
#include "randomizers/exact/max_entropy.hpp"

namespace drought::kinds {
namespace {

struct Optimal {
  using Table = KindTable<AgeChoices>;
  struct State {
    std::uint32_t ages = 0;     ///< an index into `table`
    PerSymbol<Symbol> order{};  ///< the pieces, newest first
  };

  int symbols = 0;
  int cap = 0;
  std::optional<double> repeat_rate;
  /// It can take seconds, so it waits for the first piece.
  std::shared_ptr<Table> table = std::make_shared<Table>();

  /// As if a shuffled set of all the pieces had just been dealt.
  State start(Chance& chance) const {
    State state;
    std::iota(state.order.begin(), state.order.end(), 0);
    for (int i = symbols - 1; i > 0; --i)
      std::swap(state.order[i], state.order[chance.below(i + 1)]);
    return state;
  }

  Symbol step(State& state, Chance& chance) const {
    const AgeChoices& choices =
        table->get([this] { return max_entropy_table(symbols, cap, repeat_rate); })[state.ages];
    const int rank = chance.pick(choices.weights);
    const Symbol piece = state.order[rank];
    for (int i = max_symbols - 1; i > 0; --i) state.order[i] = state.order[i <= rank ? i - 1 : i];
    state.order[0] = piece;
    state.ages = choices.next[rank];
    return piece;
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
  const int cap = static_cast<int>(cap_field.integer(symbols - 1, max_drought_cap));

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
