#pragma once

#include "randomizers/audit/lineup.hpp"

namespace drought::audit {

struct DroughtOdds {
  double chance = 0;
  /// It is from sampled games, and not from the chain.
  bool estimated = false;
};

/// That any of some recordings, of these lengths, waits so long for the piece. Empty if that is too
/// much work to find, or too rare for a sample to show.
std::optional<DroughtOdds> drought_odds(const Suspect& suspect, Symbol piece, std::uint64_t drought,
                                        std::span<const std::uint64_t> lengths);

}  // namespace drought::audit
