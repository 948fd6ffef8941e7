#include "randomizers/exact/lumping.hpp"

#include <algorithm>
#include <bit>
#include <compare>
#include <set>
#include <utility>

#include "randomizers/core/random_bits.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Lumping starts with all nodes in one block, and splits a block whenever its nodes disagree on
/// the chance of a hit, or of a miss, that leads into some block.
class Lumping {
 public:
  using Node = PieceView::Node;

  Lumping(const PieceView& view, const PieceView::Mass& start)
      : view_(view), start_(start), block_(view.nodes()), changed_(view.nodes()) {
    find_sources();
    sizes_.push_back(reached_.size());
    for (std::vector<Node> doubtful = reached_; !doubtful.empty();) doubtful = split(doubtful);
  }

  Chain chain() {
    std::vector<StateId> state_of(sizes_.size());
    std::vector<Node> examples;
    for (const Node node : reached_) {
      if (state_of[block_[node]] != 0) continue;
      examples.push_back(node);
      state_of[block_[node]] = static_cast<StateId>(examples.size());
    }
    std::vector<Edge> edges;
    const auto add_edges = [&](Node from, double share) {
      view_.for_each_edge(from, [&](Node to, bool hit, const Edge& edge) {
        edges.push_back(
            {state_of[block_[to]], hit ? hit_symbol : miss_symbol, 0, share * edge.chance});
      });
    };
    Chain result(2);
    for (Node node = 0; node < view_.nodes(); ++node) {
      if (start_[node] > 0) add_edges(node, start_[node]);
    }
    result.add_state(edges);
    for (const Node node : examples) {
      edges.clear();
      add_edges(node, 1);
      result.add_state(edges);
    }
    return result;
  }

 private:
  /// A Way is the whole chance of one kind of step. `target` is twice the block, plus 1 for a hit.
  struct Way {
    std::uint32_t target = 0;
    double chance = 0;
  };

  /// Lists the nodes that can follow the start, and for each the nodes that lead to it.
  void find_sources() {
    std::vector<bool> known(view_.nodes());
    const auto reach = [&](Node to, bool /*hit*/, const Edge& /*edge*/) {
      if (!known[to]) reached_.push_back(to);
      known[to] = true;
    };
    for (Node node = 0; node < view_.nodes(); ++node) {
      if (start_[node] > 0) view_.for_each_edge(node, reach);
    }
    for (std::size_t done = 0; done < reached_.size();)
      view_.for_each_edge(reached_[done++], reach);
    view_.report_pass();

    first_source_.resize(view_.nodes() + 1);
    for (const Node from : reached_)
      view_.for_each_edge(from, [&](Node to, bool, const Edge&) { ++first_source_[to]; });
    std::partial_sum(first_source_.begin(), first_source_.end(), first_source_.begin());
    sources_.resize(first_source_.back());
    for (const Node from : reached_)
      view_.for_each_edge(
          from, [&](Node to, bool, const Edge&) { sources_[--first_source_[to]] = from; });
    view_.report_pass();
  }

  /// Returns the same number for sums that differ only by the rounding of their terms.
  double standard(double chance) {
    constexpr double rounding = 1e-14;
    const auto near = chances_.lower_bound(chance * (1 - rounding));
    return near != chances_.end() && *near <= chance * (1 + rounding)
               ? *near
               : *chances_.insert(near, chance);
  }

  /// Returns a hash of a node's ways. With 64 bits, and only the nodes of one block to tell apart,
  /// two different lists are never expected to have the same.
  std::uint64_t signature(Node from) {
    ways_.clear();
    view_.for_each_edge(from, [&](Node to, bool hit, const Edge& edge) {
      ways_.push_back({2 * block_[to] + (hit ? 1 : 0), edge.chance});
    });
    std::ranges::sort(ways_, {}, &Way::target);
    std::uint64_t hash = 0;
    for (auto way = ways_.begin(); way != ways_.end();) {
      const std::uint32_t target = way->target;
      double sum = 0;
      for (; way != ways_.end() && way->target == target; ++way) sum += way->chance;
      hash = RandomBits::mix(RandomBits::mix(hash + target + 1) +
                             std::bit_cast<std::uint64_t>(standard(sum)));
    }
    return hash;
  }

  /// Regroups the nodes whose ways may have changed, and returns those that this puts in doubt.
  std::vector<Node> split(const std::vector<Node>& doubtful) {
    struct Entry {
      std::uint32_t block = 0;
      std::uint64_t signature = 0;
      Node node = 0;
      auto operator<=>(const Entry&) const = default;
    };
    std::vector<Entry> entries;
    for (const Node node : doubtful) {
      if (entries.size() % 4096 == 4095) report_progress({Activity::solving, 4096 * 300});
      changed_[node] = false;
      if (sizes_[block_[node]] > 1) entries.push_back({block_[node], signature(node), node});
    }
    std::ranges::sort(entries);
    std::vector<Node> next;
    for (std::span<const Entry> rest = entries; !rest.empty();) {
      const std::uint32_t block = rest[0].block;
      std::vector<std::span<const Entry>> parts;
      std::size_t size = 0;
      for (; !rest.empty() && rest[0].block == block; rest = rest.subspan(parts.back().size())) {
        parts.emplace_back(rest.begin(), std::ranges::find_if(rest, [&](const Entry& entry) {
                             return entry.block != block || entry.signature != rest[0].signature;
                           }));
        size += parts.back().size();
      }
      // The nodes that were not in doubt keep the block. If there are none, the largest part does.
      if (size == sizes_[block])
        parts.erase(std::ranges::max_element(parts, {}, &std::span<const Entry>::size));
      for (const auto part : parts) {
        sizes_[block] -= part.size();
        for (const Entry& entry : part) move_to_new_block(entry.node, next);
        sizes_.push_back(part.size());
      }
    }
    return next;
  }

  void move_to_new_block(Node node, std::vector<Node>& doubtful) {
    block_[node] = static_cast<std::uint32_t>(sizes_.size());
    for (std::uint32_t at = first_source_[node]; at < first_source_[node + 1]; ++at) {
      if (!changed_[sources_[at]]) doubtful.push_back(sources_[at]);
      changed_[sources_[at]] = true;
    }
  }

  const PieceView& view_;
  const PieceView::Mass& start_;
  std::vector<Node> reached_;
  /// The nodes that lead to node n start at this position n of `sources_`.
  std::vector<std::uint32_t> first_source_;
  std::vector<Node> sources_;
  std::vector<std::uint32_t> block_;
  std::vector<std::size_t> sizes_;
  std::vector<bool> changed_;
  std::set<double> chances_;
  std::vector<Way> ways_;
};

}  // namespace

Chain lumped(const PieceView& view, const PieceView::Mass& start) {
  constexpr std::size_t most_edges = 20'000'000;
  if (view.edge_count() > most_edges)
    throw OutOfReach(
        tr("this set of symbols has too many states to solve; ask about a smaller one"));
  return Lumping(view, start).chain();
}

}  // namespace drought
