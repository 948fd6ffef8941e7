#pragma once

#include <optional>

#include "randomizers/telemetry/tally.hpp"

namespace drought {

/// An Estimate is a figure, with a 95 % interval if it comes from more than one sample.
struct Estimate {
  double value = 0;
  std::optional<Interval> ci95;
};

}  // namespace drought
