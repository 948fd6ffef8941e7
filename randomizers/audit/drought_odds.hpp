#pragma once

#include "randomizers/audit/model_set.hpp"

namespace drought::audit {

struct DroughtOdds {
  double chance = 0;
  /// An estimate comes from a sample, not the chain. A chance of 0 then means that none was seen.
  bool estimated = false;
};

/// Returns the chance that any of some recordings, of these lengths, waits so long for the piece.
DroughtOdds drought_odds(const Model& model, Symbol piece, std::uint64_t drought,
                         std::span<const std::uint64_t> lengths, bool from_start);

}  // namespace drought::audit
