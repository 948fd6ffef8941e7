#include "randomizers/exact/hit_chain.hpp"

#include <algorithm>
#include <unordered_map>

#include "randomizers/exact/next_draws.hpp"
#include "randomizers/exact/odds.hpp"
#include "randomizers/exact/symmetry.hpp"

namespace drought {
namespace {

/// Missing says how many more of each symbol a collection needs.
struct Missing : PerSymbol<std::uint16_t> {
  Missing() : PerSymbol<std::uint16_t>{} {}
  explicit Missing(const UntilQuestion& question) : Missing() {
    for (int symbol = 0; symbol < max_symbols; ++symbol)
      (*this)[symbol] = question.set[symbol] ? question.copies : 0;
  }

  Missing without(Symbol drawn) const {
    Missing rest = *this;
    if (rest[drawn] > 0) --rest[drawn];
    return rest;
  }
  Missing renamed(const Renaming& renaming) const {
    Missing moved;
    for (int symbol = 0; symbol < max_symbols; ++symbol) moved[renaming(symbol)] = (*this)[symbol];
    return moved;
  }
  SymbolSet complete() const {
    SymbolSet symbols;
    for (int symbol = 0; symbol < max_symbols; ++symbol) symbols[symbol] = (*this)[symbol] == 0;
    return symbols;
  }
};

/// Numbers the pairs of a state and what is missing as they are reached, and builds their chain.
template <class State>
class HitChainBuilder {
 public:
  void add_edge(bool hit, const State& state, const Missing& missing, double chance) {
    const auto [entry, added] = ids_.try_emplace({state, missing}, places_.size() + 1);
    if (added) places_.push_back(&entry->first);
    edges_.push_back({entry->second, hit ? hit_symbol : miss_symbol, 0, chance});
  }
  /// Adds the edge that completes a collection. What comes after it is of no interest.
  void add_last_edge(double chance) {
    if (end_ == 0) {
      places_.push_back(nullptr);
      end_ = static_cast<StateId>(places_.size());
    }
    edges_.push_back({end_, hit_symbol, 0, chance});
  }

  /// The edges that have been added so far are the start's. `add_edges(state, missing)` must add
  /// those of each later state. Returns nothing if there are too many.
  template <class AddEdges>
  std::optional<Chain> build(StateId most_states, AddEdges add_edges) {
    constexpr std::size_t most_edges = 4'000'000;
    Chain chain(2);
    for (std::size_t done = 0;; ++done) {
      report_progress({Activity::listing_states, 200.0 * static_cast<double>(edges_.size())});
      chain.add_state(edges_);
      edges_.clear();
      if (done == places_.size()) return chain;
      if (places_.size() > most_states || chain.edge_count() > most_edges) return std::nullopt;
      if (const Place* place = places_[done]) {
        add_edges(place->first, place->second);
      } else {
        add_last_edge(1);
      }
    }
  }

 private:
  using Place = std::pair<State, Missing>;
  struct Hash {
    std::size_t operator()(const Place& place) const {
      const std::string_view bytes(reinterpret_cast<const char*>(&place.second), sizeof(Missing));
      return 31 * std::hash<State>()(place.first) + std::hash<std::string_view>()(bytes);
    }
  };

  std::unordered_map<Place, StateId, Hash> ids_;
  std::vector<const Place*> places_;
  std::vector<Edge> edges_;
  StateId end_ = 0;
};

constexpr StateId most_merged_states = 500'000;

/// Lists the states of a kind that can merge symbols. In a collection, the symbols that are
/// complete are merged as it goes.
std::optional<Chain> merged_chain(const Recipe& recipe, const UntilQuestion& question,
                                  StateId most_states) {
  const AnyKind& kind = *recipe.kind;
  HitChainBuilder<AnyKind::State> builder;
  const auto add_edges = [&](Draws draws, const Missing& before) {
    for (auto& [symbol, state, chance] : draws) {
      if (!question.collects()) {
        kind.merge(state, question.set);
        kind.merge(state, ~question.set);
        builder.add_edge(question.set[symbol], state, {}, chance);
      } else if (Missing missing = before.without(symbol); missing.complete().all()) {
        builder.add_last_edge(chance);
      } else {
        kind.merge(state, missing.complete());
        missing = missing.renamed(kind.standardise(state));
        kind.merge(state, missing.complete());
        builder.add_edge(false, state, missing, chance);
      }
    }
  };
  Draws first = opening_draws(recipe);
  for (std::size_t at = 0; at < question.after.size(); ++at) {
    SymbolSet possible;
    for (const Draw& draw : first) possible.set(draw.symbol);
    if ((possible & question.after[at]).none()) throw ImpossibleDraw(at, possible);
    first = draws_after(kind, first, question.after[at]);
  }
  add_edges(first, Missing(question));
  return builder.build(most_states, [&](const AnyKind::State& state, const Missing& missing) {
    add_edges(draws_from(kind, state), missing);
  });
}

std::optional<Chain> collection_chain(const Chain& chain, const Odds& start,
                                      const UntilQuestion& question) {
  const Symmetry symmetry(chain, question.set);
  HitChainBuilder<StateId> builder;
  const auto add_edges = [&](StateId state, const Missing& before, double share) {
    for (const Edge& edge : chain.edges(state)) {
      Missing missing = before.without(edge.symbol);
      if (edge.renaming != 0) missing = missing.renamed(chain.renaming(edge));
      if (std::ranges::max(missing) == 0) {
        builder.add_last_edge(share * edge.chance);
      } else {
        const StateId next = symmetry.sort(edge.to, missing);
        builder.add_edge(false, next, missing, share * edge.chance);
      }
    }
  };
  for (const auto& [state, names, share] : start.particles())
    add_edges(state, Missing(question).renamed(names), share);
  return builder.build(most_merged_states, [&](StateId state, const Missing& missing) {
    add_edges(state, missing, 1);
  });
}

std::optional<Chain> lumped_if_any(const std::optional<Chain>& hits) {
  if (!hits) return std::nullopt;
  const PieceView view(*hits, hit_symbol);
  return lumped(view, view.at_start());
}

}  // namespace

std::optional<Chain> hit_chain(const Randomizer& randomizer, const UntilQuestion& question) {
  if (randomizer.recipe().kind->merges())
    return lumped_if_any(merged_chain(randomizer.recipe(), question, most_merged_states));
  const Chain* chain = randomizer.chain();
  if (!chain) return std::nullopt;
  Odds odds(*chain);
  for (std::size_t at = 0; at < question.after.size(); ++at) {
    report_progress({Activity::solving, 200.0 * static_cast<double>(odds.guesses())});
    const PerSymbol<double> chances = odds.next();
    SymbolSet possible;
    for (int symbol = 0; symbol < max_symbols; ++symbol) possible[symbol] = chances[symbol] > 0;
    if ((possible & question.after[at]).none()) throw ImpossibleDraw(at, possible);
    odds.see(question.after[at]);
  }
  if (question.collects()) return lumped_if_any(collection_chain(*chain, odds, question));
  const PieceView view(*chain, question.set);
  PieceView::Mass start(view.nodes());
  for (const auto& [state, names, share] : odds.particles())
    start[view.node(state, names)] += share;
  return lumped(view, start);
}

std::optional<SetChain> SetChain::of(const Randomizer& randomizer, SymbolSet set) {
  SetChain result(randomizer, set);
  if (randomizer.chain()) return result;
  if (!randomizer.recipe().kind->merges()) return std::nullopt;
  auto merged = merged_chain(randomizer.recipe(), {set}, Randomizer::max_exact_states);
  if (!merged) return std::nullopt;
  result.merged_ = std::make_shared<const Chain>(std::move(*merged));
  return result;
}

std::string SetChain::spell(std::span<const Symbol> opening) const {
  const Alphabet& alphabet = randomizer_.alphabet();
  if (!merged_) return alphabet.spell(opening);
  std::vector<Symbol> symbols;
  Draws draws = opening_draws(randomizer_.recipe());
  for (const Symbol merged : opening) {
    // The likeliest symbol that will do is one of which a card is really left.
    PerSymbol<double> chances{};
    for (const Draw& draw : draws)
      chances[draw.symbol] += set_[draw.symbol] == (merged == hit_symbol) ? draw.chance : 0;
    symbols.push_back(std::ranges::max_element(chances) - chances.begin());
    if (chances[symbols.back()] == 0) return {};
    draws = draws_after(*randomizer_.recipe().kind, draws, symbols.back());
  }
  return alphabet.spell(symbols);
}

}  // namespace drought
