#include "randomizers/figures/figures.hpp"

#include <numeric>

#include "randomizers/core/headway.hpp"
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
  return figures;
}

double DroughtFigures::at_least(std::size_t length) const {
  return std::accumulate(shares.rbegin(), shares.rend() - std::min(length, shares.size()), longer);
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
  while (meter.pieces() < pieces) {
    const auto block =
        std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), pieces - meter.pieces()));
    try {
      dealer->deal(block);
    } catch (const Stopped&) {
      if (!proceed) throw;
      break;  // in a script's step; what has been metered still counts
    }
    meter.add(block);
    if (proceed && !proceed(block)) break;
    if (!proceed) report({"Sampling", 0, static_cast<double>(meter.pieces()) / pieces});
  }
  return meter.tally();
}

}  // namespace drought
