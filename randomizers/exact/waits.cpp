#include "randomizers/exact/waits.hpp"

#include <cmath>
#include <utility>

#include "randomizers/exact/visits.hpp"

namespace drought {
namespace {

using Mass = PieceView::Mass;
constexpr double negligible = 1e-18;

/// Adds to the moments the droughts that are still open after `elapsed` pieces. Returns how many
/// more draws those droughts take, weighted by their chances.
double add_remainder(const PieceView& view, const Mass& open, double elapsed, Moments& moments) {
  // Only nodes that these droughts can reach are used. Elsewhere the piece may never come again.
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
      flows.push_back({from, hit ? Flow::out : to, edge.chance});
      if (!hit) reach(to);
    });
  }
  // With k more draws to go, `draws` sums k and `triangle` sums k (k + 1) / 2, by their chances.
  const Mass visits = expected_visits(flows, open);
  const double draws = total(visits);
  const double triangle = total(expected_visits(flows, visits));
  const double base = elapsed - 1;
  moments.mean += base * total(open) + draws;
  moments.square += base * base * total(open) + 2 * base * draws + 2 * triangle - draws;
  return draws;
}

/// Follows open droughts a piece at a time. It visits only the nodes where some are, which for a
/// pity timer is one node of many thousands.
class OpenDroughts {
 public:
  OpenDroughts(const PieceView& view, Mass open)
      : view_(view), mass_(std::move(open)), next_(view.nodes()), left_(total(mass_)) {
    for (PieceView::Node node = 0; node < view.nodes(); ++node) {
      if (mass_[node] > 0) occupied_.push_back(node);
    }
  }

  /// Returns the chance that the drought is still open.
  double left() const { return left_; }
  std::uint64_t edges_followed() const { return edges_; }

  void deal_one() {
    left_ = 0;
    const std::uint64_t before = edges_;
    for (const PieceView::Node from : occupied_) {
      const double mass = std::exchange(mass_[from], 0);
      view_.for_each_edge(from, [&](PieceView::Node to, bool hit, const Edge& edge) {
        ++edges_;
        if (hit || mass * edge.chance < PieceView::least_chance) return;
        if (next_[to] == 0) reached_.push_back(to);
        next_[to] += mass * edge.chance;
        left_ += mass * edge.chance;
      });
    }
    std::swap(mass_, next_);
    std::swap(occupied_, reached_);
    reached_.clear();
    report_progress({Activity::solving, 3.0 * static_cast<double>(edges_ - before)});
  }

 private:
  const PieceView& view_;
  Mass mass_;
  Mass next_;
  std::vector<PieceView::Node> occupied_;
  std::vector<PieceView::Node> reached_;
  double left_;
  std::uint64_t edges_ = 0;
};

/// Returns the shares for DroughtFigures::tail. `draws` is the result of add_remainder().
///
/// Once the droughts end at a steady rate, and that rate also explains the draws that are left, the
/// rest is a geometric series. Without the second test, a distant pity timer would be missed.
std::vector<double> tail_of(OpenDroughts open, double draws) {
  constexpr std::uint64_t most_edges = 100'000'000;
  constexpr std::size_t bands_compared = 20;
  constexpr double least_share = 1e-12;
  std::vector<double> tail;
  std::optional<double> steady_rate;
  for (std::uint64_t length = histogram_limit; !steady_rate && open.left() > least_share;) {
    for (; length < start_of_band(tail.size()); ++length) {
      if (open.edges_followed() > most_edges) return tail;
      draws -= open.left();
      open.deal_one();
    }
    tail.push_back(open.left());
    if (tail.size() <= bands_compared) continue;
    const std::size_t earlier = tail.size() - 1 - bands_compared;
    const double rate = std::log(tail[earlier] / tail.back()) / (length - start_of_band(earlier));
    const double implied = -std::log1p(-open.left() / draws);
    if (std::abs(rate - implied) < 1e-4 * implied) steady_rate = implied;
  }
  while (steady_rate && tail.back() > least_share) {
    const std::size_t band = tail.size();
    if (band == bands_up_to(UINT64_MAX)) return tail;
    const auto width = static_cast<double>(start_of_band(band) - start_of_band(band - 1));
    tail.push_back(tail.back() * std::exp(-*steady_rate * width));
  }
  tail.push_back(0);
  return tail;
}

}  // namespace

void Moments::write_to(DroughtFigures& figures) const {
  figures.mean = mean;
  figures.deviation = std::sqrt(std::max(0.0, square - mean * mean));
}

Moments solve_droughts(const PieceView& view, Mass open, DroughtFigures& figures, Tail tail) {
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
  if (figures.longer > negligible) {
    const double draws = add_remainder(view, open, histogram_limit, moments);
    if (tail == Tail::followed) figures.tail = tail_of({view, std::move(open)}, draws);
  }
  moments.write_to(figures);
  return moments;
}

}  // namespace drought
