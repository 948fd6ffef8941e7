#include "randomizers/exact/symmetry.hpp"

#include <algorithm>

#include "randomizers/core/progress.hpp"

namespace drought {
namespace {

/// Walks the chain beside a copy in which two symbols are exchanged, and returns each state's
/// counterpart. Returns none if the two walks ever disagree.
std::vector<StateId> counterparts(const Chain& chain, Symbol a, Symbol b) {
  report_progress({Activity::solving, 10.0 * static_cast<double>(chain.edge_count())});
  // State 0 is its own counterpart and no other state's, so 0 also stands for "not known yet".
  std::vector<StateId> twins(chain.states());
  for (StateId state = 0; state < chain.states(); ++state) {
    const std::span<const Edge> own = chain.edges(state);
    const std::span<const Edge> other = chain.edges(twins[state]);
    if (own.size() != other.size()) return {};
    for (auto edge = own.begin(); edge != own.end(); ++edge) {
      Symbol symbol = edge->symbol;
      const auto rank = edge - std::ranges::lower_bound(own, symbol, {}, &Edge::symbol);
      if (symbol == a || symbol == b) symbol ^= a ^ b;
      const auto matches = std::ranges::equal_range(other, symbol, {}, &Edge::symbol);
      if (rank >= std::ssize(matches)) return {};
      const Edge& match = matches[rank];
      if (twins[edge->to] == 0) twins[edge->to] = match.to;
      if (twins[edge->to] != match.to ||
          std::abs(match.chance - edge->chance) > 1e-14 * edge->chance)
        return {};
    }
  }
  return twins;
}

}  // namespace

Symmetry::Symmetry(const Chain& chain, SymbolSet set) {
  if (chain.renamed()) return;
  for (int first = 0; first < chain.symbols(); ++first) {
    if (!set[first]) continue;
    std::vector<Swap>& group = groups_.emplace_back();
    auto last = static_cast<Symbol>(first);
    for (int next = first + 1; next < chain.symbols(); ++next) {
      std::vector<StateId> states;
      if (set[next]) states = counterparts(chain, last, next);
      if (states.empty()) continue;
      group.push_back({last, static_cast<Symbol>(next), std::move(states)});
      set.reset(last = next);
    }
  }
}

}  // namespace drought
