#pragma once

#include <numeric>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/headway.hpp"

namespace drought {

/// A chain as seen by someone who waits for one piece. A node is a state and, in a renamed chain,
/// the name that the piece goes by there.
class PieceView {
 public:
  using Node = StateId;
  /// A number for each node.
  using Mass = std::vector<double>;

  /// A chance of missing below this counts as none: doubles would stop shrinking.
  static constexpr double least_chance = 1e-300;

  PieceView(const Chain& chain, Symbol piece)
      : chain_(chain), piece_(piece), names_(chain.renamed() ? chain.symbols() : 1) {}

  const Chain& chain() const { return chain_; }
  Node nodes() const { return chain_.states() * names_; }
  std::size_t edge_count() const { return chain_.edge_count() * names_; }
  /// `names` leads from the pieces' real names to those they have in the state.
  Node node(StateId state, Renaming names) const {
    return state * names_ + (chain_.renamed() ? names(piece_) : 0);
  }
  Node start() const { return node(0, {}); }

  /// Calls `visit(to, hit, edge)` for each edge out of a node; `hit` if it deals the piece.
  template <class Visit>
  void for_each_edge(Node from, Visit visit) const {
    if (!chain_.renamed()) {
      for (const Edge& edge : chain_.edges(from)) visit(edge.to, edge.symbol == piece_, edge);
      return;
    }
    const Symbol name = from % names_;
    for (const Edge& edge : chain_.edges(from / names_)) {
      visit(edge.to * names_ + chain_.renaming(edge)(name), edge.symbol == name, edge);
    }
  }

  /// Reports the work of going once over every edge.
  void report_pass() const { report({"Solving", 2.0 * edge_count()}); }

  struct Split {
    Mass hit;
    Mass missed;
  };

  /// Deals one piece to everyone in `mass`.
  Split advance(const Mass& mass) const {
    report_pass();
    Split split{Mass(nodes()), Mass(nodes())};
    for (Node from = 0; from < nodes(); ++from) {
      if (mass[from] == 0) continue;
      for_each_edge(from, [&](Node to, bool hit, const Edge& edge) {
        (hit ? split.hit : split.missed)[to] += mass[from] * edge.chance;
      });
    }
    return split;
  }

  /// The long run of the chain's states, as that of the nodes.
  Mass spread(const std::vector<double>& long_run) const {
    Mass mass(nodes());
    for (Node at = 0; at < nodes(); ++at) mass[at] = long_run[at / names_] / names_;
    return mass;
  }

  /// Where the long run stands just after the piece. It adds up to the piece's frequency.
  Mass after_piece(const std::vector<double>& long_run) const {
    return advance(spread(long_run)).hit;
  }

  /// For each node, the chance that none of the next `count` pieces is the one.
  Mass chance_of_missing(std::uint64_t count) const {
    Mass chances(nodes(), 1);
    for (std::uint64_t i = 0; i < count; ++i) {
      report_pass();
      Mass further(nodes());
      for (Node from = 0; from < nodes(); ++from) {
        for_each_edge(from, [&](Node to, bool hit, const Edge& edge) {
          if (!hit) further[from] += edge.chance * chances[to];
        });
        if (further[from] < least_chance) further[from] = 0;
      }
      chances = std::move(further);
    }
    return chances;
  }

 private:
  const Chain& chain_;
  Symbol piece_;
  Node names_;
};

inline double total(const std::vector<double>& mass) {
  return std::accumulate(mass.begin(), mass.end(), 0.0);
}

}  // namespace drought
