#pragma once

#include "randomizers/core/progress.hpp"
#include "tools/race/solve/node_chances.hpp"
#include "tools/race/solve/state_graph.hpp"

namespace drought::race {

/// A chance for each number of traps. The last element stands for that many or more.
using ByTraps = std::vector<double>;

inline double sum(const ByTraps& chances) {
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

/// Returns true if so many links can be followed in some seconds.
inline bool affordable(std::uint64_t links, int depth) {
  return links * (depth + 12) < 30'000'000'000;
}

/// Where the chances went in one turn.
struct Turn {
  ByTraps won;
  ByTraps drawn;
  ByTraps unfinished;
  /// The part of `won` that came by an instant win.
  double instantly = 0;
};

/// Carries chances through a graph, a turn at a time. `Depth` is as for NodeChances.
template <int Depth>
class Flow {
 public:
  /// The flow begins for certain at the start, in element `no_traps`, and drops any chance under
  /// `least`.
  Flow(const StateGraph& graph, int depth, int no_traps, double least)
      : graph_(graph), least_(least), playing_(graph.nodes(), depth), done_(playing_) {
    ByTraps certain(depth);
    certain[no_traps] = 1;
    playing_.add(StateGraph::start, certain.data(), 1, 0);
  }

  std::uint64_t links_followed() const { return links_; }
  /// Returns true once too many links have been followed. Turns are then left unfinished.
  bool exhausted() const { return !affordable(links_, playing_.depth()); }

  /// Starts to note the nodes that each turn passes through.
  void keep_visits() {
    visited_.emplace(graph_.nodes(), 1);
    visits_.resize(graph_.nodes());
  }
  /// Adds the last turn's nodes to visits(), as if that turn had been played so many times.
  void count_visits(double times) {
    if (visited_)
      visited_->drain(
          0, [&](StateId node, const double* chance) { visits_[node] += *chance * times; });
  }
  const std::vector<double>& visits() const { return visits_; }

  /// Plays a turn. Each trap adds `trap_step`, which is 1 or -1, to the number of traps.
  Turn play_turn(int trap_step = 1) {
    const int depth = playing_.depth();
    while (!playing_.empty() && !exhausted()) sweep(trap_step);
    Turn turn{ByTraps(depth), ByTraps(depth), ByTraps(depth)};
    done_.drain(least_, [&](StateId node, const double* chances) {
      ByTraps& ended = node == StateGraph::drawn ? turn.drawn : turn.won;
      ByTraps& total = node < StateGraph::start ? ended : turn.unfinished;
      for (int traps = 0; traps < done_.depth(); ++traps) total[traps] += chances[traps];
      if (node == StateGraph::won_instantly) turn.instantly = std::reduce(chances, chances + depth);
      if (node >= StateGraph::start) playing_.add(node, chances, 1, 0);
    });
    return turn;
  }

 private:
  /// A further roll in the same turn mostly leads to a later node, so one sweep plays most of them.
  void sweep(int trap_step) {
    std::uint64_t links = 0;
    playing_.drain(least_, [&](StateId node, const double* chances) {
      if (visited_) {
        const double chance = std::reduce(chances, chances + playing_.depth());
        visited_->add(node, &chance, 1, 0);
      }
      for (const StateGraph::Link& link : graph_.links(node)) {
        if (link.ends_turn) [[likely]] {
          done_.add(link.to, chances, link.chance, link.traps * trap_step);
        } else {
          playing_.add(link.to, chances, link.chance, link.traps * trap_step);
        }
      }
      links += graph_.links(node).size();
    });
    links_ += links;
    report_progress({Activity::solving, links * (2 + playing_.depth() / 2.0)});
  }

  const StateGraph& graph_;
  double least_;
  std::uint64_t links_ = 0;
  NodeChances<Depth> playing_;
  NodeChances<Depth> done_;
  std::optional<NodeChances<1>> visited_;
  std::vector<double> visits_;
};

}  // namespace drought::race
