#pragma once

#include "tools/api/comparison.hpp"

namespace drought::api {

struct MeasureRequest {
  static constexpr std::uint64_t max_at_least = histogram_limit;

  std::vector<Randomizer> randomizers;
  std::optional<PieceQuestion> question;
  Seed seed = 0;
  /// How many pieces each deals. 0 means 100 million, or one million if any is a slow script.
  std::uint64_t pieces = 0;
  /// Also solves each randomizer, where that takes under a second. The JSON has no use for that.
  bool with_exact = true;
};

/// After a stop, the last analysis is of a short sample, and later randomizers have none.
struct MeasureResult : Comparison {
  Seed seed = 0;
  std::string seed_text;
  /// How many pieces were asked of each randomizer.
  std::uint64_t pieces = 0;
  bool complete = true;
};

/// Throws Cancelled if it is stopped before any piece has been dealt.
MeasureResult run(const MeasureRequest& request, const Host& host = {});
ResultsDocument json_of(const MeasureResult& result);

}  // namespace drought::api
