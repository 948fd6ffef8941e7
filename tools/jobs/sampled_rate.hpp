#pragma once

#include "randomizers/figures/estimate.hpp"

namespace drought::jobs {

/// Returns the share of some trials that `count` is, with its 95 % interval.
inline Estimate sampled_rate(std::uint64_t count, std::uint64_t trials) {
  const double share = static_cast<double>(count) / static_cast<double>(trials);
  return {share, wilson_interval(share, static_cast<double>(trials))};
}

}  // namespace drought::jobs
