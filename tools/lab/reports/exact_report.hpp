#pragma once

#include "tools/lab/reports/findings.hpp"

namespace drought::lab {

std::string exact_table(const Findings& findings, const Pen& pen);

}  // namespace drought::lab
