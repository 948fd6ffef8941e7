#pragma once

#include "tools/api/comparison.hpp"

namespace drought::lab {

/// Each sample, beside its exact figures if it has them.
std::string measure_table(const Findings& findings, const Pen& pen);

}  // namespace drought::lab
