#include "randomizers/figures/figures.hpp"

#include <numeric>
#include <utility>

#include "randomizers/core/progress.hpp"
#include "randomizers/telemetry/meter.hpp"

namespace drought {
namespace {

double share_of(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

DroughtFigures figures_of(const DroughtTally& tally) {
  DroughtFigures figures{tally.max, tally.mean(), tally.deviation()};
  const std::uint64_t total = tally.at_least(0);
  for (const std::uint64_t count : tally.closed) figures.shares.push_back(share_of(count, total));
  figures.longer = share_of(tally.longer, total);
  if (tally.longer == 0) return figures;
  std::uint64_t left =
      std::accumulate(tally.by_band.begin(), tally.by_band.end(), std::uint64_t{0});
  for (const std::uint64_t count : tally.by_band)
    figures.tail.push_back(share_of(std::exchange(left, left - count), total));
  figures.tail.push_back(0);
  return figures;
}

double DroughtFigures::at_least(std::uint64_t length) const {
  if (const std::size_t bands = bands_up_to(length); bands > 0 && !tail.empty())
    return tail[std::min(bands, tail.size()) - 1];
  return std::accumulate(shares.rbegin(),
                         shares.rend() - std::min<std::uint64_t>(length, shares.size()), longer);
}

double DroughtFigures::between(std::uint64_t least, std::uint64_t end) const {
  if (end > shares.size()) return std::max(0.0, at_least(least) - at_least(end));
  return std::accumulate(shares.begin() + least, shares.begin() + end, 0.0);
}

std::uint64_t DroughtFigures::known_to() const {
  if (at_least(UINT64_MAX) < 1e-15) return UINT64_MAX;
  return tail.empty() ? histogram_limit : start_of_band(tail.size() - 1);
}

Figures figures_of(const Tally& tally, const Alphabet& alphabet) {
  Figures figures{alphabet, tally.pieces, tally.repeat_rate().value_or(0), tally.max_streak,
                  figures_of(tally.pooled())};
  if (alphabet == tetrominoes) figures.max_sz_run = {tally.max_sz_run};
  std::uint64_t& longest = figures.max_dealt_drought.value.emplace();
  const std::uint64_t neighbours = tally.neighbours();
  for (int a = 0; a < alphabet.size(); ++a) {
    figures.droughts[a] = figures_of(tally.droughts[a]);
    if (tally.counts[a] > 0) longest = std::max(longest, tally.droughts[a].max);
    figures.frequency[a] = share_of(tally.counts[a], tally.pieces);
    for (int b = 0; b < alphabet.size(); ++b)
      figures.pairs[a][b] = share_of(tally.pairs[a][b], neighbours);
  }
  return figures;
}

Tally sample(const Randomizer& randomizer, Seed seed, std::uint64_t pieces,
             const std::function<bool(std::span<const Symbol>)>& proceed) {
  const auto dealer = randomizer.dealer(seed);
  Meter meter(randomizer.alphabet());
  alignas(64) std::array<Symbol, Meter::block> buffer{};
  // Cancelling loses the block that is being dealt, and a slow script could take minutes over one.
  const std::uint64_t at_once = randomizer.deals_slowly() ? 1 : buffer.size();
  while (meter.pieces() < pieces) {
    const auto block = std::span(buffer).first(std::min(at_once, pieces - meter.pieces()));
    try {
      dealer->deal(block);
    } catch (const Cancelled&) {
      if (!proceed) throw;
      break;  // A script was cancelled in its step. What has been metered still counts.
    }
    meter.add(block);
    if (proceed && !proceed(block)) break;
    if (!proceed)
      report_progress({Activity::sampling, 0, static_cast<double>(meter.pieces()) / pieces});
  }
  return meter.tally();
}

}  // namespace drought
