#include "randomizers/audit/piece_counts.hpp"

#include <algorithm>

#include "randomizers/audit/model_set.hpp"
#include "randomizers/exact/long_run.hpp"
#include "randomizers/exact/piece_view.hpp"

namespace drought::audit {
namespace {

constexpr std::size_t shortest_stretch = 128;

/// Element n of the result is the logarithm of the mean of exp(tilt * count), over n pieces.
std::vector<double> cumulants(const PieceView& view, PieceView::Mass mass, double tilt,
                              std::size_t pieces) {
  const double weight = std::exp(tilt);
  std::vector<double> all{0};
  while (all.size() <= pieces) {
    const auto [hit, missed] = view.advance(mass);
    const double sum = weight * total(hit) + total(missed);
    for (std::size_t node = 0; node < mass.size(); ++node)
      mass[node] = (weight * hit[node] + missed[node]) / sum;
    all.push_back(all.back() + std::log(sum));
  }
  return all;
}

/// Sums a figure over games: `at_first[n]` for a game's first n pieces, and pro rata for the rest.
double over_games(std::span<const std::uint64_t> lengths, const std::vector<double>& at_first,
                  double of_a_stretch) {
  const std::uint64_t stretch = at_first.size() - 1;
  double sum = 0;
  for (const std::uint64_t length : lengths) {
    const std::uint64_t first = std::min(length, stretch);
    sum += at_first[first] + of_a_stretch * static_cast<double>(length - first) / stretch;
  }
  return sum;
}

}  // namespace

std::optional<CountDistribution> PieceCounts::distribution(const Model& model, Symbol piece,
                                                           std::span<const std::uint64_t> lengths,
                                                           bool from_start) {
  constexpr std::size_t most_edges = 50'000;
  const Chain* chain = model.randomizer.chain();
  if (chain && chain->edge_count() * (chain->renamed() ? Tracker::pieces : 1) <= most_edges)
    return by_chain(model, piece, lengths, from_start);
  if (model.randomizer.scripted()) return std::nullopt;
  return by_sample(model, piece, lengths);
}

std::optional<CountDistribution> PieceCounts::by_chain(const Model& model, Symbol piece,
                                                       std::span<const std::uint64_t> lengths,
                                                       bool from_start) {
  const Chain& chain = *model.randomizer.chain();
  const PieceView view(chain, piece);
  const std::size_t stretch =
      std::clamp<std::size_t>(1'000'000 / view.edge_count(), shortest_stretch, 1024);
  const PieceView::Mass settled = view.spread(long_run_.get([&] { return long_run(chain); }));
  const PieceView::Mass fresh = view.at_start();

  const auto moments_from = [&](const PieceView::Mass& start) {
    constexpr double nudge = 0x1p-10;
    const std::vector<double> above = cumulants(view, start, nudge, stretch);
    const std::vector<double> below = cumulants(view, start, -nudge, stretch);
    Moments moments;
    for (std::size_t n = 0; n <= stretch; ++n) {
      moments.means.push_back((above[n] - below[n]) / (2 * nudge));
      moments.variances.push_back((above[n] + below[n]) / (nudge * nudge));
    }
    return moments;
  };
  const Moments& later =
      in_mid_game_[chain.alike().of(piece)].get([&] { return moments_from(settled); });
  const Moments& first =
      from_start ? from_start_[piece].get([&] { return moments_from(fresh); }) : later;
  // If the variance grows faster than the game, stretches are far from independent.
  const std::uint64_t longest = std::ranges::max(lengths);
  if (longest > stretch && later.variances.back() > 2.2 * later.variances[stretch / 2] + 1)
    return std::nullopt;

  const auto cumulant = [=](double tilt) {
    const std::size_t pieces = std::min<std::uint64_t>(longest, stretch);
    const std::vector<double> mid_game = cumulants(view, settled, tilt, pieces);
    return over_games(lengths, from_start ? cumulants(view, fresh, tilt, pieces) : mid_game,
                      mid_game.back());
  };
  return CountDistribution{over_games(lengths, first.means, later.means.back()),
                           over_games(lengths, first.variances, later.variances.back()), cumulant};
}

CountDistribution PieceCounts::by_sample(const Model& model, Symbol piece,
                                         std::span<const std::uint64_t> lengths) {
  const std::span<const Symbol> sample = model.sample();
  const auto stretches = static_cast<double>(sample.size()) / shortest_stretch;
  const Moments& stretch = in_mid_game_[piece].get([&] {
    double sum = 0;
    double squares = 0;
    for (std::size_t at = 0; at < sample.size(); at += shortest_stretch) {
      const auto count =
          static_cast<double>(std::ranges::count(sample.subspan(at, shortest_stretch), piece));
      sum += count;
      squares += count * count;
    }
    const double mean = sum / stretches;
    return Moments{{mean}, {squares / stretches - mean * mean}};
  });
  double in_games = 0;
  double variance = 0;
  for (const std::uint64_t length : lengths) {
    in_games += static_cast<double>(length) / shortest_stretch;
    variance +=
        stretch.variances[0] * std::max(1.0, static_cast<double>(length) / shortest_stretch);
  }
  // The sample's own mean is uncertain, and a sample knows nothing of how each game opens.
  constexpr double opening_bias = 0.15;
  variance += stretch.variances[0] * in_games * in_games / stretches +
              std::pow(opening_bias * static_cast<double>(lengths.size()), 2);
  const double mean = stretch.means[0] * in_games;
  return {mean, variance, [=](double tilt) { return tilt * (mean + tilt * variance / 2); }};
}

}  // namespace drought::audit
