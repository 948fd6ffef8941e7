#include "randomizers/exact/waits.hpp"

#include <cmath>

#include "randomizers/exact/visits.hpp"

namespace drought {
namespace {

using Mass = PieceView::Mass;
constexpr double negligible = 1e-18;

/// What the droughts that are still open after `elapsed` pieces add to the moments.
void add_remainder(const PieceView& view, const Mass& open, double elapsed, Moments& moments) {
  // Only nodes that these droughts can reach: elsewhere the piece may never come again.
  std::vector<Flow> flows;
  std::vector<PieceView::Node> reached;
  std::vector<bool> known(view.nodes());
  const auto reach = [&](PieceView::Node node) {
    if (!known[node]) reached.push_back(node);
    known[node] = true;
  };
  for (PieceView::Node node = 0; node < view.nodes(); ++node) {
    if (open[node] > 0) reach(node);
  }
  while (!reached.empty()) {
    const PieceView::Node from = reached.back();
    reached.pop_back();
    view.for_each_edge(from, [&](PieceView::Node to, bool hit, const Edge& edge) {
      if (hit) return;
      flows.push_back({from, to, edge.chance});
      reach(to);
    });
  }
  // With k more draws to go, the closing one included, these are the sums of k and k (k + 1) / 2.
  const Mass visits = expected_visits(flows, open);
  const double draws = total(visits);
  const double triangle = total(expected_visits(flows, visits));
  const double base = elapsed - 1;
  moments.mean += base * total(open) + draws;
  moments.square += base * base * total(open) + 2 * base * draws + 2 * triangle - draws;
}

}  // namespace

void Moments::write_to(DroughtFigures& figures) const {
  figures.mean = mean;
  figures.deviation = std::sqrt(std::max(0.0, square - mean * mean));
}

Moments solve_droughts(const PieceView& view, Mass open, DroughtFigures& figures) {
  Moments moments;
  const double frequency = total(open);
  for (double& mass : open) mass /= frequency;
  while (figures.shares.size() < histogram_limit && total(open) > negligible) {
    auto [hit, missed] = view.advance(open);
    const auto length = static_cast<double>(figures.shares.size());
    figures.shares.push_back(total(hit));
    moments.mean += figures.shares.back() * length;
    moments.square += figures.shares.back() * length * length;
    open = std::move(missed);
  }
  figures.longer = total(open);
  if (figures.longer > negligible) add_remainder(view, open, histogram_limit, moments);
  moments.write_to(figures);
  return moments;
}

}  // namespace drought
