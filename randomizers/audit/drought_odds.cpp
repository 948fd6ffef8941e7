#include "randomizers/audit/drought_odds.hpp"

#include <algorithm>
#include <map>

#include "randomizers/exact/questions.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought::audit {
namespace {

/// The share of a long game's stretches, of `length` pieces, that have such a drought.
std::optional<double> sampled_chance(const Suspect& suspect, Symbol piece, std::uint64_t drought,
                                     std::uint64_t length) {
  constexpr std::size_t least_games = 100;
  const std::vector<Symbol>& sample = suspect.sample->get([&] {
    std::vector<Symbol> pieces(1 << 21);
    // One seed of a game's own generator may soon repeat itself.
    const bool repeats = suspect.randomizer.recipe().kind->traits().own_generator;
    const std::size_t each = repeats ? 2048 : pieces.size();
    for (std::size_t at = 0; at < pieces.size(); at += each)
      suspect.randomizer.dealer(RandomBits::mix(at + 1))->deal(std::span(pieces).subspan(at, each));
    return pieces;
  });
  const std::uint64_t games = sample.size() / length;
  if (games < least_games) return std::nullopt;
  double struck = 0;
  for (std::uint64_t game = 0; game < games; ++game) {
    std::uint64_t running = 0;
    std::uint64_t longest = 0;
    for (const Symbol dealt : std::span(sample).subspan(game * length, length)) {
      running = dealt == piece ? 0 : running + 1;
      longest = std::max(longest, running);
    }
    struck += longest >= drought ? 1 : 0;
  }
  return struck / static_cast<double>(games);
}

}  // namespace

std::optional<DroughtOdds> drought_odds(const Suspect& suspect, Symbol piece, std::uint64_t drought,
                                        std::span<const std::uint64_t> lengths) {
  constexpr std::size_t most_lengths = 50;
  constexpr StateId most_states = 5000;
  std::map<std::uint64_t, int> games;
  for (const std::uint64_t length : lengths) ++games[length];
  if (drought > histogram_limit || games.size() > most_lengths) return std::nullopt;
  const Chain* chain = suspect.randomizer.chain();
  if (chain && chain->states() > most_states && !suspect.randomizer.deals_slowly()) chain = nullptr;
  DroughtOdds odds{.estimated = chain == nullptr};
  try {
    for (const auto& [length, count] : games) {
      const std::optional<double> chance = chain
                                               ? chance_in_recording(*chain, piece, drought, length)
                                               : sampled_chance(suspect, piece, drought, length);
      if (!chance) return std::nullopt;
      for (int game = 0; game < count; ++game) odds.chance += (1 - odds.chance) * *chance;
    }
  } catch (const BadInput&) {
    return std::nullopt;
  }
  if (odds.estimated && odds.chance == 0) return std::nullopt;
  return odds;
}

}  // namespace drought::audit
