#include "randomizers/exact/extremes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "randomizers/language/message.hpp"

namespace drought {

Extremes::Extremes(const PieceView& view, const SetChain* source)
    : view_(view), source_(source), reached_{PieceView::start()}, parent_(view.nodes()) {
  view.report_pass();
  for (std::size_t i = 0; i < reached_.size(); ++i) {
    const Node from = reached_[i];
    view.for_each_edge(from, [&](Node to, bool, const Edge& edge) {
      if (parent_[to].edge) return;
      parent_[to] = {from, &edge};
      reached_.push_back(to);
    });
  }
}

/// Sorts the nodes topologically along the edges of a run, omitting any on or after a cycle.
std::vector<Extremes::Node> Extremes::run_order(bool hits) const {
  std::vector<std::uint32_t> entries(view_.nodes());
  for (const Node from : reached_)
    view_.for_each_edge(
        from, [&](Node to, bool hit, const Edge&) { entries[to] += hit == hits ? 1 : 0; });
  std::vector<Node> order;
  std::ranges::copy_if(reached_, std::back_inserter(order),
                       [&](Node node) { return entries[node] == 0; });
  for (std::size_t i = 0; i < order.size(); ++i) {
    view_.for_each_edge(order[i], [&](Node to, bool hit, const Edge&) {
      if (hit == hits && --entries[to] == 0) order.push_back(to);
    });
  }
  return order;
}

Extreme Extremes::longest(Run run) const {
  report_progress({Activity::solving, 8.0 * view_.edge_count()});
  const bool hits = run == Run::flood;
  const std::vector<Node> order = run_order(hits);
  if (order.size() < reached_.size()) return {};
  std::vector<std::uint64_t> length(view_.nodes());
  std::vector<Link> onward(view_.nodes());
  for (std::size_t i = order.size(); i-- > 0;) {
    const Node from = order[i];
    view_.for_each_edge(from, [&](Node to, bool hit, const Edge& edge) {
      if (hit != hits || length[to] < length[from]) return;
      length[from] = length[to] + 1;
      onward[from] = {to, &edge};
    });
  }
  const Node best = std::ranges::max(reached_, {}, [&](Node node) { return length[node]; });
  Path path = path_to(best);
  Node end = best;
  for (; onward[end].edge; end = onward[end].node) path.push_back(onward[end].edge);
  const Edge* closing = nullptr;
  view_.for_each_edge(end, [&](Node, bool, const Edge& edge) { closing = &edge; });
  path.push_back(closing);
  return {length[best], spelled(path)};
}

Extreme Extremes::in_window(std::uint64_t length, Aim aim) const {
  if (static_cast<double>(view_.edge_count()) * length > 2e9 || length > UINT16_MAX)
    throw OutOfReach(tr("this window is too large to solve; ask about a shorter one"));
  // Layer n has each node's best score for the next n pieces. The fewest hits are the most misses.
  using Layer = std::vector<std::uint16_t>;
  const auto score = [aim](bool hit) { return hit == (aim == Aim::most) ? 1 : 0; };
  const auto longer = [&](const Layer& layer) {
    view_.report_pass();
    Layer next(layer.size());
    for (Node from = 0; from < view_.nodes(); ++from) {
      int best = 0;
      view_.for_each_edge(from, [&](Node to, bool hit, const Edge&) {
        best = std::max(best, score(hit) + layer[to]);
      });
      next[from] = best;
    }
    return next;
  };
  // To save memory only every `stride`th layer is kept. The rest are made again for the witness.
  const auto stride = static_cast<std::uint64_t>(std::sqrt(length));
  std::vector<Layer> kept;
  Layer whole(view_.nodes());
  for (std::uint64_t n = 0; n < length; ++n, whole = longer(whole)) {
    if (n % stride == 0) kept.push_back(whole);
  }
  Node at = std::ranges::max(reached_, {}, [&](Node node) { return whole[node]; });
  const std::uint64_t best = whole[at];
  Path path = path_to(at);
  std::vector<Layer> between;
  for (std::uint64_t left = length, due = best; left-- > 0; between.pop_back()) {
    if (between.empty()) between.push_back(std::move(kept[left / stride]));
    while (between.size() <= left % stride) between.push_back(longer(between.back()));
    Link onward;
    view_.for_each_edge(at, [&](Node to, bool hit, const Edge& edge) {
      if (onward.edge == nullptr && std::cmp_equal(score(hit) + between.back()[to], due))
        onward = {to, &edge};
    });
    at = onward.node;
    due = between.back()[at];
    path.push_back(onward.edge);
  }
  return {aim == Aim::most ? best : length - best, spelled(path)};
}

Extremes::Path Extremes::path_to(Node node) const {
  Path path;
  for (; parent_[node].edge; node = parent_[node].node) path.push_back(parent_[node].edge);
  std::ranges::reverse(path);
  return path;
}

std::string Extremes::spelled(const Path& path) const {
  if (!source_) return {};
  std::vector<Symbol> pieces;
  Renaming names;
  for (const Edge* edge : path) {
    pieces.push_back(names.inverse()(edge->symbol));
    names = names.then(view_.chain().renaming(*edge));
  }
  return source_->spell(pieces);
}

}  // namespace drought
