#pragma once

#include <numeric>
#include <unordered_map>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/progress.hpp"

namespace drought {

/// A question that would take minutes, or gigabytes.
class OutOfReach : public BadInput {
 public:
  using BadInput::BadInput;
};

/// One piece, or any of a set.
struct Wanted {
  Wanted(Symbol piece) { set.set(piece); }
  Wanted(SymbolSet pieces) : set(pieces) {}

  SymbolSet set;
};

/// A chain as seen by someone who waits for some of its pieces. A node is a state and, in a renamed
/// chain, the names that those pieces go by there. Every question is asked of these nodes.
class PieceView {
 public:
  using Node = StateId;
  /// A number for each node.
  using Mass = std::vector<double>;

  /// A chance of missing below this counts as none: doubles would stop shrinking.
  static constexpr double least_chance = 1e-300;

  /// Throws OutOfReach if the pieces can go by too many names.
  PieceView(const Chain& chain, Wanted wanted);

  const Chain& chain() const { return *chain_; }
  Node nodes() const { return chain_->states() * names_; }
  std::size_t edge_count() const { return chain_->edge_count() * names_; }
  /// `names` leads from the pieces' real names to those they have in the state.
  Node node(StateId state, const Renaming& names) const {
    return state * names_ + guise_after(0, names);
  }
  static Node start() { return 0; }

  /// Calls `visit(to, hit, edge)` for each edge out of a node; `hit` if it deals a wanted piece.
  template <class Visit>
  void for_each_edge(Node from, Visit visit) const {
    const Node guise = from % names_;
    const std::uint32_t wanted = guises_[guise];
    const Node* next = &next_guise_[guise * chain_->renamings().size()];
    for (const Edge& edge : chain_->edges(from / names_))
      visit(edge.to * names_ + next[edge.renaming], (wanted >> edge.symbol & 1) != 0, edge);
  }

  /// Reports the work of going once over every edge.
  void report_pass() const { report_progress({Activity::solving, 2.0 * edge_count()}); }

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
  Node guise_after(Node guise, const Renaming& renaming) const;

  const Chain* chain_;
  /// Each set of names that the pieces can go by, as bits; their own is the first.
  std::vector<std::uint32_t> guises_;
  std::unordered_map<std::uint32_t, Node> numbers_;
  Node names_ = 0;
  /// By guise, then by renaming.
  std::vector<Node> next_guise_;
};

inline double total(const std::vector<double>& mass) {
  return std::accumulate(mass.begin(), mass.end(), 0.0);
}

}  // namespace drought
