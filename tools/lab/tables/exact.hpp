#pragma once

#include "tools/api/comparison.hpp"

namespace drought::lab {

std::string exact_table(const Findings& findings, const Pen& pen);

}  // namespace drought::lab
