#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought::race {

/// Chances by node and number of traps, with a list of the nodes that have any. `Depth` is the
/// depth if it is small, which lets the compiler unroll the loops over it, and otherwise 0.
template <int Depth>
class NodeChances {
 public:
  NodeChances(StateId nodes, int depth)
      : depth_(depth), mass_(std::size_t{nodes} * depth), listed_(nodes), occupied_(nodes) {}

  int depth() const { return Depth != 0 ? Depth : depth_; }
  bool empty() const { return count_ == 0; }

  /// `traps` may be negative. What would pass either end of the depth stays at that end.
  void add(StateId node, const double* from, double chance, int traps) {
    if (listed_[node] == 0) {
      listed_[node] = 1;
      occupied_[count_++] = node;
    }
    double* to = &mass_[std::size_t{node} * depth()];
    if (Depth == 1 || traps == 0) [[likely]] {
      for (int k = 0; k < depth(); ++k) to[k] += chance * from[k];
      return;
    }
    const int first = std::clamp(-traps, 0, depth());
    const int end = std::clamp(depth() - traps, 0, depth());
    for (int k = 0; k < first; ++k) to[0] += chance * from[k];
    for (int k = first; k < end; ++k) to[k + traps] += chance * from[k];
    for (int k = end; k < depth(); ++k) to[depth() - 1] += chance * from[k];
  }

  /// Calls `visit(node, chances)` for each node whose chances come to more than `least`, and zeroes
  /// all.
  template <class Visit>
  void drain(double least, Visit visit) {
    for (const StateId node : std::span(occupied_).first(std::exchange(count_, 0))) {
      double* chances = &mass_[std::size_t{node} * depth()];
      if (std::reduce(chances, chances + depth()) > least) visit(node, chances);
      std::fill_n(chances, depth(), 0);
      listed_[node] = 0;
    }
  }

 private:
  int depth_;
  std::vector<double> mass_;
  std::vector<std::uint16_t> listed_;
  std::vector<StateId> occupied_;
  std::size_t count_ = 0;
};

}  // namespace drought::race
