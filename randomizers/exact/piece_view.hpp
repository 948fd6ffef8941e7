#pragma once

#include <numeric>
#include <unordered_map>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// This is thrown for a question that would take minutes, or gigabytes, to answer.
class OutOfReach : public BadInput {
 public:
  using BadInput::BadInput;
};

class QuestionTooLarge : public OutOfReach {
 public:
  QuestionTooLarge()
      : OutOfReach(tr(
            "this question is too large to answer exactly; ask about a shorter game or drought")) {}
};

/// Wanted is the piece that a question is about, or a set of pieces of which any will do.
struct Wanted {
  Wanted(Symbol piece) { set.set(piece); }
  Wanted(SymbolSet pieces) : set(pieces) {}

  SymbolSet set;
};

/// A PieceView is a chain in which each edge either deals a wanted piece (a hit) or does not. A
/// node is a state with a naming: the names that the wanted pieces have there, in a renamed chain.
class PieceView {
 public:
  using Node = StateId;
  /// A Mass has a number for each node, which is usually a probability.
  using Mass = std::vector<double>;

  /// A chance below this counts as 0, since a double that is any smaller may stop shrinking.
  static constexpr double least_chance = 1e-300;

  /// Throws OutOfReach if the pieces can go by too many names.
  PieceView(const Chain& chain, Wanted wanted);

  const Chain& chain() const { return *chain_; }
  Node nodes() const { return chain_->states() * naming_count_; }
  std::size_t edge_count() const { return chain_->edge_count() * naming_count_; }
  /// `names` leads from the pieces' real names to those they have in the state.
  Node node(StateId state, const Renaming& names) const {
    return state * naming_count_ + naming_after(0, names);
  }
  static Node start() { return 0; }
  /// Returns the mass before a game's first piece, which is all at start().
  Mass at_start() const {
    Mass mass(nodes());
    mass[start()] = 1;
    return mass;
  }

  /// Calls `visit(to, hit, edge)` for each edge out of a node; `hit` if it deals a wanted piece.
  template <class Visit>
  void for_each_edge(Node from, Visit visit) const {
    if (naming_count_ == 1) {
      for (const Edge& edge : chain_->edges(from))
        visit(edge.to, (namings_[0] >> edge.symbol & 1) != 0, edge);
      return;
    }
    const Node naming = from % naming_count_;
    const std::uint32_t wanted = namings_[naming];
    const Node* next = &next_naming_[naming * chain_->renamings().size()];
    for (const Edge& edge : chain_->edges(from / naming_count_))
      visit(edge.to * naming_count_ + next[edge.renaming], (wanted >> edge.symbol & 1) != 0, edge);
  }

  /// Reports the work of going once over every edge.
  void report_pass() const { report_progress({Activity::solving, 2.0 * edge_count()}); }

  struct Split {
    Mass hit;
    Mass missed;
  };

  /// Deals one piece from the distribution `mass`, and splits the result into hits and misses.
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

  /// Turns the long-run shares of the chain's states into those of the nodes.
  Mass spread(const std::vector<double>& long_run) const {
    Mass mass(nodes());
    for (Node at = 0; at < nodes(); ++at) mass[at] = long_run[at / naming_count_] / naming_count_;
    return mass;
  }

  /// Returns the long-run mass just after a wanted piece. It adds up to that piece's frequency.
  Mass after_piece(const std::vector<double>& long_run) const {
    return advance(spread(long_run)).hit;
  }

  /// Returns for each node the chance that none of the next `count` pieces is a wanted one.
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
  Node naming_after(Node naming, const Renaming& renaming) const;

  const Chain* chain_;
  /// Each naming has a bit for each wanted piece's name. Naming 0 has their real names.
  std::vector<std::uint32_t> namings_;
  std::unordered_map<std::uint32_t, Node> numbers_;
  Node naming_count_ = 0;
  /// This has the naming that follows, indexed by the present naming and then by the renaming.
  std::vector<Node> next_naming_;
};

inline double total(const std::vector<double>& mass) {
  return std::accumulate(mass.begin(), mass.end(), 0.0);
}

}  // namespace drought
