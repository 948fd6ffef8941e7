#include "randomizers/exact/surprise.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "randomizers/core/headway.hpp"
#include "randomizers/exact/long_run.hpp"

namespace drought {
namespace {

/// Whether, in the long run, a state and a piece always settle the next state.
bool hides_nothing(const Chain& chain, const std::vector<double>& shares) {
  for (StateId state = 0; state < chain.states(); ++state) {
    if (shares[state] > 0 && chain.hides_a_choice(state)) return false;
  }
  return true;
}

Surprise surprise_of_open(const Chain& chain, const std::vector<double>& shares) {
  Surprise sum;
  for (StateId state = 0; state < chain.states(); ++state) {
    double best = 0;
    for (const Edge& edge : chain.edges(state)) {
      sum.entropy_bits -= shares[state] * edge.chance * std::log2(edge.chance);
      best = std::max(best, edge.chance);
    }
    sum.best_guess_rate += shares[state] * best;
  }
  return sum;
}

/// The chain whose states are a watcher's beliefs, from a moment at which the state is known.
std::optional<Chain> chain_of_beliefs(const Chain& chain, StateId known) {
  using Belief = std::map<StateId, double>;
  using Key = std::vector<std::pair<StateId, std::int64_t>>;
  std::int64_t budget = 1'000'000;
  std::vector<Belief> beliefs{{{known, 1}}};
  std::map<Key, StateId> ids;
  Chain watched(chain.symbols());
  for (std::size_t id = 0; id < beliefs.size(); ++id) {
    report({"Solving", 1000.0 * beliefs[id].size()});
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

std::optional<Surprise> surprise(const Chain& chain, const std::vector<double>& shares) {
  if (hides_nothing(chain, shares)) return surprise_of_open(chain, shares);
  if (chain.renamed()) return std::nullopt;
  // The busiest state is the start of a bag, which a watcher can tell by counting.
  const auto busiest = static_cast<StateId>(std::ranges::max_element(shares) - shares.begin());
  const auto watched = chain_of_beliefs(chain, busiest);
  if (!watched) return std::nullopt;
  return surprise_of_open(*watched, long_run(*watched));
}

}  // namespace drought
