#pragma once

#include <optional>

#include "randomizers/exact/visits.hpp"

namespace drought {

/// Finds the expected visits by taking the states out one at a time, and rerouting their flows. It
/// never subtracts, so it keeps its precision however rare an exit is (Grassmann, Taksar and
/// Heyman, 1985). Returns nothing if it would have to handle more than `most_flows` flows.
std::optional<std::vector<double>> visits_by_elimination(std::span<const Flow> flows,
                                                         std::span<const double> start,
                                                         double most_flows);

}  // namespace drought
