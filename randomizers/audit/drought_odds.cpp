#include "randomizers/audit/drought_odds.hpp"

#include <algorithm>

#include "randomizers/exact/questions.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought::audit {
namespace {

/// Estimates a drought's chance from a sample. A recording has one if it begins inside one, or if
/// one begins early enough in it. Long droughts are assumed to come independently.
double sampled_chance(std::span<const Symbol> sample, Symbol piece, std::uint64_t drought,
                      std::span<const std::uint64_t> lengths) {
  double begun = 0;
  double under_way = 0;
  std::uint64_t running = 0;
  for (const Symbol dealt : sample) {
    running = dealt == piece ? 0 : running + 1;
    begun += running == drought ? 1 : 0;
    under_way += running >= drought ? 1 : 0;
  }
  const auto size = static_cast<double>(sample.size());
  double log_of_none = 0;
  for (const std::uint64_t length : lengths) {
    if (length >= drought)
      log_of_none +=
          std::log1p(-under_way / size) - begun / size * static_cast<double>(length - drought);
  }
  return -std::expm1(log_of_none);
}

std::optional<double> exact_chance(const Model& model, Symbol piece, std::uint64_t drought,
                                   std::span<const std::uint64_t> lengths, bool from_start) {
  constexpr StateId most_states = 5000;
  const Chain* chain = model.randomizer.chain();
  // A sample is of mid-game, and a user's design may open quite differently.
  const bool sample_will_do = chain != nullptr && chain->states() > most_states &&
                              !model.randomizer.deals_slowly() && (model.builtin || !from_start);
  if (!chain || sample_will_do || drought > histogram_limit) return std::nullopt;
  try {
    return chance_in_recordings(*chain, piece, drought, lengths, from_start);
  } catch (const OutOfReach&) {
    return std::nullopt;
  }
}

}  // namespace

DroughtOdds drought_odds(const Model& model, Symbol piece, std::uint64_t drought,
                         std::span<const std::uint64_t> lengths, bool from_start) {
  if (const auto chance = exact_chance(model, piece, drought, lengths, from_start))
    return {*chance};
  return {sampled_chance(model.sample(), piece, drought, lengths), true};
}

}  // namespace drought::audit
