#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought::race {

/// This holds chances by node and number of traps, with a bit for each node that has any. `Depth`
/// is the depth if it is small, which lets the compiler unroll the loops over it, and otherwise 0.
template <int Depth>
class NodeChances {
 public:
  NodeChances(StateId nodes, int depth)
      : depth_(depth),
        mass_(std::size_t{nodes} * depth),
        occupied_(nodes / 64 + 1),
        taken_(depth) {}

  int depth() const { return Depth != 0 ? Depth : depth_; }
  bool empty() const { return first_word_ >= end_word_; }

  /// `traps` may be negative. What would pass either end of the depth stays at that end.
  void add(StateId node, const double* from, double chance, int traps) {
    const std::uint64_t bit = std::uint64_t{1} << node % 64;
    if (std::uint64_t& word = occupied_[node / 64]; (word & bit) == 0) {
      word |= bit;
      first_word_ = std::min(first_word_, node / 64);
      end_word_ = std::max(end_word_, node / 64 + 1);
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

  /// Takes each node's chances out, from the lowest node up, and calls `visit(node, chances)` if
  /// they come to more than `least`. What `visit` adds to a higher node is taken in the same sweep,
  /// and what it adds to any other is left for the next.
  template <class Visit>
  void drain(double least, Visit visit) {
    // A copy of a few can stay in registers.
    std::array<double, Depth> few{};
    double* taken = Depth != 0 ? few.data() : taken_.data();
    for (StateId word = std::exchange(first_word_, UINT32_MAX); word < end_word_; ++word) {
      for (std::uint64_t ahead = ~std::uint64_t{0}; (occupied_[word] & ahead) != 0;) {
        const int bit = std::countr_zero(occupied_[word] & ahead);
        occupied_[word] ^= std::uint64_t{1} << bit;
        ahead = ~std::uint64_t{1} << bit;
        const StateId node = 64 * word + bit;
        double* chances = &mass_[std::size_t{node} * depth()];
        for (int k = 0; k < depth(); ++k) taken[k] = std::exchange(chances[k], 0);
        if (std::reduce(taken, taken + depth()) > least) visit(node, taken);
      }
    }
    while (first_word_ < end_word_ && occupied_[first_word_] == 0) ++first_word_;
    while (first_word_ < end_word_ && occupied_[end_word_ - 1] == 0) --end_word_;
    if (empty()) std::tie(first_word_, end_word_) = std::pair(UINT32_MAX, 0U);
  }

 private:
  int depth_;
  std::vector<double> mass_;
  std::vector<std::uint64_t> occupied_;
  /// All the words that have a bit set lie between these.
  StateId first_word_ = UINT32_MAX;
  StateId end_word_ = 0;
  std::vector<double> taken_;
};

}  // namespace drought::race
