#pragma once

#include <span>

#include "tools/race/study.hpp"

namespace drought::lab {

/// The game lengths in one chart, and each board with its arrows and landings. Each study has a
/// summary, with landings.
std::string race_plot(std::span<const race::Study> studies);

}  // namespace drought::lab
