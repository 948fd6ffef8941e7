#pragma once

#include "tools/api/comparison.hpp"

namespace drought::api {

struct ExactRequest {
  static constexpr std::uint64_t max_at_least = 100'000;

  std::vector<Randomizer> randomizers;
  std::optional<PieceQuestion> question;
};

/// A randomizer that cannot be solved has no exact figures, and a note says why.
struct ExactResult : Comparison {};

ExactResult run(const ExactRequest& request, const Host& host = {});
ResultsDocument json_of(const ExactResult& result);

}  // namespace drought::api
