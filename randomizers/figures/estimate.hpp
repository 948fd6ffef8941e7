#pragma once

#include <optional>

#include "randomizers/telemetry/tally.hpp"

namespace drought {

/// A figure, with its 95 % interval if it was sampled, and from more than one sample.
struct Estimate {
  double value = 0;
  std::optional<Interval> ci95;
};

}  // namespace drought
