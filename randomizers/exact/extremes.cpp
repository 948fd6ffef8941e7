#include "randomizers/exact/extremes.hpp"

#include <algorithm>

namespace drought {
namespace {

using Node = PieceView::Node;

struct Link {
  Node node = 0;
  const Edge* edge = nullptr;
};

class Search {
 public:
  Search(const PieceView& view, Run run)
      : view_(view), hits_(run == Run::streak), parent_(view.nodes()), entries_(view.nodes()) {
    reached_.push_back(view.start());
    for (std::size_t i = 0; i < reached_.size(); ++i) {
      const Node from = reached_[i];
      view.for_each_edge(from, [&](Node to, bool hit, const Edge& edge) {
        if (hit == hits_) ++entries_[to];
        if (parent_[to].edge) return;
        parent_[to] = {from, &edge};
        reached_.push_back(to);
      });
    }
  }

  Extreme find() {
    const std::vector<Node> order = run_order();
    if (order.size() < reached_.size()) return {};
    std::vector<std::uint64_t> length(view_.nodes());
    std::vector<Link> onward(view_.nodes());
    for (std::size_t i = order.size(); i-- > 0;) {
      const Node from = order[i];
      view_.for_each_edge(from, [&](Node to, bool hit, const Edge& edge) {
        if (hit != hits_ || length[to] < length[from]) return;
        length[from] = length[to] + 1;
        onward[from] = {to, &edge};
      });
    }
    const Node best = std::ranges::max(reached_, {}, [&](Node node) { return length[node]; });
    return {length[best], witness(best, onward)};
  }

 private:
  /// The nodes in an order that every run follows. Those on or after a cycle are missing.
  std::vector<Node> run_order() {
    std::vector<Node> order;
    std::ranges::copy_if(reached_, std::back_inserter(order),
                         [&](Node node) { return entries_[node] == 0; });
    for (std::size_t i = 0; i < order.size(); ++i) {
      view_.for_each_edge(order[i], [&](Node to, bool hit, const Edge&) {
        if (hit == hits_ && --entries_[to] == 0) order.push_back(to);
      });
    }
    return order;
  }

  std::vector<Symbol> witness(Node run_start, const std::vector<Link>& onward) const {
    std::vector<const Edge*> path;
    for (Node at = run_start; parent_[at].edge; at = parent_[at].node)
      path.push_back(parent_[at].edge);
    std::ranges::reverse(path);
    Node end = run_start;
    for (; onward[end].edge; end = onward[end].node) path.push_back(onward[end].edge);
    const Edge* closing = nullptr;
    view_.for_each_edge(end, [&](Node, bool, const Edge& edge) { closing = &edge; });
    path.push_back(closing);

    std::vector<Symbol> pieces;
    Renaming names;
    for (const Edge* edge : path) {
      pieces.push_back(names.inverse()(edge->symbol));
      names = names.then(view_.chain().renaming(*edge));
    }
    return pieces;
  }

  const PieceView& view_;
  bool hits_;
  std::vector<Link> parent_;
  std::vector<std::uint32_t> entries_;
  std::vector<Node> reached_;
};

}  // namespace

Extreme longest(const PieceView& view, Run run) {
  report({"Solving", 10.0 * view.edge_count()});
  return Search(view, run).find();
}

}  // namespace drought
