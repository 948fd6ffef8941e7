// Of all randomizers that keep some promises, the one with the most entropy.
#include <algorithm>
#include <functional>
#include <utility>

#include "randomizers/catalogue/promises_file.hpp"
#include "randomizers/core/kind_table.hpp"

namespace drought::kinds {
namespace {

struct Optimal {
  struct State {
    std::uint32_t ages = 0;     ///< a state of the table
    std::uint32_t unshown = 0;  ///< of the opening shuffle
    PerSymbol<Symbol> order{};  ///< the pieces, newest first
  };

  PromisesFile file;
  int symbols = file.promises().symbols;
  Groups alike = file.promises().groups();
  /// It can take seconds, so it waits for the first piece.
  std::shared_ptr<KindTable<AgeChoice>> lazy_table = std::make_shared<KindTable<AgeChoice>>();

  const std::vector<AgeChoice>& table() const {
    return lazy_table->get([this] { return file.table(); });
  }

  /// One step of a shuffle within the groups, which goes from the oldest rank to the newest.
  Symbol draw(State& state, Chance& chance) const {
    Symbol& last = state.order[--state.unshown];
    PerSymbol<Symbol*> rivals{};
    int count = 0;
    for (Symbol& piece : std::span(state.order).first(state.unshown + 1)) {
      if (alike.of(piece) == alike.of(last)) rivals[count++] = &piece;
    }
    if (count > 1) std::swap(last, *rivals[chance.below(count)]);
    return last;
  }

  /// As if a shuffled set of all the pieces had just been dealt. The orders of a wide alphabet are
  /// too many to list, so there the set is dealt in the open.
  State start(Chance& chance) const {
    const auto openings = static_cast<int>(
        (std::ranges::partition_point(table(), &AgeChoice::opens) - table().begin()) / symbols);
    State state{static_cast<std::uint32_t>(openings > 1 ? chance.below(openings) : 0),
                static_cast<std::uint32_t>(symbols)};
    for (int rank = 0; rank < symbols; ++rank)
      state.order[rank] = table()[state.ages * symbols + rank].group;
    name_in_order(state);
    while (symbols <= few_symbols && state.unshown > 0) draw(state, chance);
    return state;
  }

  Symbol step(State& state, Chance& chance) const {
    if (state.unshown > 0) return draw(state, chance);
    const AgeChoice* choices = &table()[state.ages * symbols];
    PerSymbol<Weight> weights;
    std::transform(choices, choices + symbols, weights.begin(), std::mem_fn(&AgeChoice::weight));
    const int rank = chance.pick(std::span(weights).first(symbols));
    std::rotate(state.order.begin(), state.order.begin() + rank, state.order.begin() + rank + 1);
    state.ages = choices[rank].next;
    return state.order[0];
  }

  /// Puts at each rank the first unused piece of the group that stands there.
  void name_in_order(State& state) const {
    SymbolSet used;
    for (Symbol& piece : std::span(state.order).first(symbols)) {
      const Symbol group = piece = alike.of(piece);
      while (used[piece] || alike.of(piece) != group) ++piece;
      used.set(piece);
    }
  }

  Renaming standardise(State& state) const {
    const PerSymbol<Symbol> before = state.order;
    name_in_order(state);
    Renaming renaming;
    for (int rank = 0; rank < symbols; ++rank) renaming.set(before[rank], state.order[rank]);
    return renaming;
  }
};

}  // namespace

KindPtr optimal(const Parameters& parameters) {
  const Optimal kind{PromisesFile(parameters)};
  return make_kind(kind, {.alike = kind.alike,
                          .shuffles_names = kind.symbols <= few_symbols,
                          .opens_evenly = kind.file.promises().max_runs.empty(),
                          .table = kind.lazy_table});
}

}  // namespace drought::kinds
