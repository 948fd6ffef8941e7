#include "game/work/luck.hpp"

#include <algorithm>
#include <numeric>

#include "game/match/queue.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/exact/questions.hpp"
#include "randomizers/io/bad_input.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought {
namespace {

std::optional<Luck> exact_luck(const std::vector<Randomizer>& randomizers,
                               const std::vector<std::uint64_t>& pieces, std::uint64_t drought) {
  std::vector<Stretch> stretches;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    stretches.push_back({randomizers[i].chain(), pieces[i]});
    if (!stretches.back().chain) return std::nullopt;
  }
  try {
    return Luck{chance_across(stretches, i_piece, drought),
                chance_across(stretches, i_piece, drought + 1)};
  } catch (const BadInput&) {  // Solving it would take minutes.
    return std::nullopt;
  }
}

std::uint64_t worst_drought(const std::vector<Randomizer>& randomizers,
                            const std::vector<std::uint64_t>& pieces, Seed seed) {
  std::uint64_t running = 0;
  std::uint64_t worst = 0;
  std::vector<Symbol> block;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const auto dealer = randomizers[i].dealer(derive_seed(seed, i));
    for (std::uint64_t left = pieces[i]; left > 0; left -= block.size()) {
      block.resize(std::min<std::uint64_t>(left, 1 << 16));
      dealer->deal(block);
      report_progress({Activity::sampling});
      for (const Symbol piece : block) {
        running = piece == i_piece ? 0 : running + 1;
        worst = std::max(worst, running);
      }
    }
  }
  return worst;
}

}  // namespace

std::vector<Wait> longest_i_droughts(const Log<Symbol>& pieces, std::uint64_t count) {
  std::vector<Wait> longest;  // The longest comes first.
  for (std::uint64_t at = 0, start = 0; at <= count; ++at) {
    if (at < count && pieces[at] != i_piece) continue;
    const auto place = std::ranges::upper_bound(longest, at - start, std::greater(), &Wait::length);
    if (at > start) longest.insert(place, {start, at - start});
    if (longest.size() > most_i_droughts) longest.pop_back();
    start = at + 1;
  }
  while (longest.size() > 3 && longest.back().length < classic_drought) longest.pop_back();
  std::ranges::sort(longest, {}, &Wait::start);
  return longest;
}

Luck weigh_luck(const std::vector<Randomizer>& randomizers,
                const std::vector<std::uint64_t>& pieces, std::uint64_t drought, double steps) {
  std::optional<Luck> exact;
  within_budget(steps, [&] { exact = exact_luck(randomizers, pieces, drought); });
  if (exact) return *exact;

  // A dealer deals a batch as it starts, however few pieces are wanted.
  double cost = std::accumulate(pieces.begin(), pieces.end(), 500.0 * pieces.size());
  if (std::ranges::any_of(randomizers, &Randomizer::deals_slowly)) cost *= 100;
  Luck luck{.sampled = 20 * static_cast<std::uint64_t>(std::clamp(2e6 / cost, 1.0, 500.0))};
  for (Seed game = 0; game < luck.sampled; ++game) {
    const std::uint64_t worst = worst_drought(randomizers, pieces, RandomBits::mix(game));
    luck.as_long += worst >= drought ? 1 : 0;
    luck.longer += worst > drought ? 1 : 0;
  }
  luck.as_long /= luck.sampled;
  luck.longer /= luck.sampled;
  return luck;
}

}  // namespace drought
