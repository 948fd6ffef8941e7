#include "randomizers/exact/waits.hpp"

#include <cmath>

#include "randomizers/exact/wait_time.hpp"

namespace drought {
namespace {

using Mass = PieceView::Mass;

/// Adds to the moments the droughts that are still open after `elapsed` pieces. Returns how many
/// more draws those droughts take, weighted by their chances.
double add_remainder(const FirstPassage& droughts, double elapsed, Moments& moments) {
  const PieceView& view = droughts.view();
  Mass open(view.nodes());
  droughts.for_each_game([&](PieceView::Node node, auto, double chance) { open[node] = chance; });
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
  const Moments rest = moments_of_walk(flows, open);
  const double base = elapsed - 1;
  moments.mean += base * total(open) + rest.mean;
  moments.square += base * base * total(open) + 2 * base * rest.mean + rest.square;
  return rest.mean;
}

/// Returns the shares for DroughtFigures::tail. `draws` is the result of add_remainder().
///
/// Once the droughts end at a steady rate, and that rate also explains the draws that are left, the
/// rest is a geometric series. Without the second test, a distant pity timer would be missed.
std::vector<double> tail_of(FirstPassage& open, double draws) {
  const double most_work = open.work() + 4e8;
  constexpr std::size_t bands_compared = 20;
  constexpr double least_share = 1e-12;
  std::vector<double> tail;
  std::optional<double> steady_rate;
  for (std::uint64_t length = histogram_limit; !steady_rate && open.left() > least_share;) {
    for (; length < start_of_band(tail.size()); ++length) {
      if (open.work() > most_work) return tail;
      draws -= open.left();
      open.advance();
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

void write_moments(const Moments& moments, DroughtFigures& figures) {
  figures.mean = moments.mean;
  figures.deviation = std::sqrt(std::max(0.0, moments.square - moments.mean * moments.mean));
}

Moments solve_droughts(const PieceView& view, const Mass& open, DroughtFigures& figures,
                       Tail tail) {
  FirstPassage droughts(view, {});
  const double frequency = total(open);
  for (PieceView::Node node = 0; node < view.nodes(); ++node) {
    if (open[node] > 0) droughts.add(node, 0, open[node] / frequency);
  }
  Moments moments;
  while (figures.shares.size() < histogram_limit && droughts.left() > negligible_chance) {
    const auto length = static_cast<double>(figures.shares.size());
    figures.shares.push_back(droughts.advance());
    moments.mean += figures.shares.back() * length;
    moments.square += figures.shares.back() * length * length;
  }
  figures.longer = droughts.left();
  if (figures.longer > negligible_chance) {
    const double draws = add_remainder(droughts, histogram_limit, moments);
    if (tail == Tail::followed) figures.tail = tail_of(droughts, draws);
  }
  write_moments(moments, figures);
  return moments;
}

}  // namespace drought
