#pragma once

#include <functional>

namespace drought::audit {

/// A CountDistribution is what a randomizer predicts for how often something happens.
struct CountDistribution {
  double mean = 0;
  double variance = 0;
  /// This returns the logarithm of the mean of exp(tilt * count).
  std::function<double(double tilt)> cumulant;
};

/// Returns the chance of a count at least as far from the mean as this one, on the same side. It is
/// the saddlepoint approximation of Bahadur and Rao, which is exact for the least or the greatest
/// count, and otherwise a few per cent too high. It returns 1 for a count that is not far out.
double tail_chance(const CountDistribution& distribution, double count);

}  // namespace drought::audit
