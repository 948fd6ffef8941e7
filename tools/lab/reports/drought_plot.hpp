#pragma once

#include <string>
#include <vector>

#include "tools/lab/reports/text_charts.hpp"

namespace drought::lab {

/// The drought distributions and their tails for `shown`, then entropy against the longest possible
/// drought for `solved`, under the limit that no randomizer can pass.
std::string drought_plot(const std::vector<NamedFigures>& shown,
                         const std::vector<NamedFigures>& solved, std::string_view method);

}  // namespace drought::lab
