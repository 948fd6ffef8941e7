#include "randomizers/audit/tail_chance.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace drought::audit {

double tail_chance(const CountDistribution& distribution, double count) {
  constexpr double ordinary_deviations = 2.5;
  constexpr double most_tilt = 30;
  const double excess = count - distribution.mean;
  if (std::abs(excess) <
      std::max(0.5, ordinary_deviations * std::sqrt(std::max(distribution.variance, 0.0))))
    return 1;
  // At any tilt towards the count, `bound_at` is a Chernoff bound on the logarithm of the chance.
  // Newton's method finds the least such bound.
  const double side = excess > 0 ? 1 : -1;
  const auto bound_at = [&](double tilt) {
    return distribution.cumulant(side * tilt) - side * tilt * count;
  };
  double tilt = 0;
  double bound = 0;
  double slope = -std::abs(excess);
  double variance = distribution.variance;
  for (double reach = 2; reach > 1e-3 && tilt < most_tilt && bound > -800;) {
    const double step =
        std::clamp(-slope / std::max(variance, 1e-9), -std::min(reach, tilt), reach);
    const double next = bound_at(tilt + step);
    if (next > bound) {
      reach = std::abs(step) / 2;
      continue;
    }
    const double gain = bound - next;
    tilt += step;
    bound = next;
    constexpr double nudge = 0x1p-10;
    const double above = bound_at(tilt + nudge);
    const double below = bound_at(tilt - nudge);
    slope = (above - below) / (2 * nudge);
    variance = (above - 2 * bound + below) / (nudge * nudge);
    if (gain < 1e-3) break;
  }
  const double spread =
      -std::expm1(-tilt) * std::sqrt(2 * std::numbers::pi * std::max(variance, 0.0));
  return std::exp(bound) / std::max(spread, 1.0);
}

}  // namespace drought::audit
