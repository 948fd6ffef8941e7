#include "randomizers/exact/surprise.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "randomizers/core/progress.hpp"
#include "randomizers/exact/long_run.hpp"

namespace drought {
namespace {

/// Adds the entropy and the best guess of a known state, weighted by its share of the long run.
void add_known_state(const Chain& chain, StateId state, double share, Surprise& sum) {
  double best = 0;
  for (const Edge& edge : chain.edges(state)) {
    sum.entropy_bits -= share * edge.chance * std::log2(edge.chance);
    best = std::max(best, edge.chance);
  }
  sum.best_guess_rate += share * best;
}

/// Returns the chain of an observer's beliefs about the state, starting from a known state.
std::optional<Chain> chain_of_beliefs(const Chain& chain, StateId known, std::int64_t& budget) {
  using Belief = std::map<StateId, double>;
  using Key = std::vector<std::pair<StateId, std::int64_t>>;
  std::vector<Belief> beliefs{{{known, 1}}};
  std::map<Key, StateId> ids;
  Chain watched(chain.symbols());
  for (std::size_t id = 0; id < beliefs.size(); ++id) {
    report_progress({Activity::solving, 1000.0 * beliefs[id].size()});
    PerSymbol<Belief> after;
    PerSymbol<double> chances{};
    for (const auto& [state, weight] : std::exchange(beliefs[id], {})) {
      for (const Edge& edge : chain.edges(state)) {
        after[edge.symbol][edge.to] += weight * edge.chance;
        chances[edge.symbol] += weight * edge.chance;
        if (--budget < 0) return std::nullopt;
      }
    }
    std::vector<Edge> edges;
    for (int piece = 0; piece < chain.symbols(); ++piece) {
      if (after[piece].empty()) continue;
      Key key;
      for (auto& [state, weight] : after[piece]) {
        weight /= chances[piece];
        key.emplace_back(state, std::llround(weight * 0x1p40));
      }
      const auto [entry, added] = ids.try_emplace(std::move(key), beliefs.size());
      if (added) beliefs.push_back(std::move(after[piece]));
      edges.push_back({entry->second, static_cast<Symbol>(piece), {}, chances[piece]});
    }
    watched.add_state(edges);
  }
  return watched;
}

}  // namespace

/// A game stays in one closed class for good, so each class is watched alone and counts for its
/// share of the games.
std::optional<Surprise> surprise(const Chain& chain, const std::vector<double>& shares) {
  std::int64_t budget = 1'000'000;
  Surprise sum;
  for (const std::vector<StateId>& members : closed_classes(chain)) {
    if (std::ranges::none_of(members, [&](StateId state) { return chain.hides_a_choice(state); })) {
      for (const StateId state : members) add_known_state(chain, state, shares[state], sum);
      continue;
    }
    if (chain.renamed()) return std::nullopt;
    double weight = 0;
    for (const StateId state : members) weight += shares[state];
    // The busiest state is the start of a bag, which an observer can tell by counting.
    const StateId busiest = std::ranges::max(members, {}, [&](StateId id) { return shares[id]; });
    const std::optional<Chain> watched = chain_of_beliefs(chain, busiest, budget);
    if (!watched) return std::nullopt;
    const std::vector<double> beliefs = long_run(*watched);
    for (StateId belief = 0; belief < watched->states(); ++belief)
      add_known_state(*watched, belief, weight * beliefs[belief], sum);
  }
  return sum;
}

}  // namespace drought
