#pragma once

#include "tools/lab/tables/table.hpp"
#include "tools/race/study.hpp"

namespace drought::lab {

/// The squares that matter, then the others, and last the noise. `where` ends the heading's
/// question.
std::string what_if_table(const race::Study& study, const std::string& where, const Pen& pen);

}  // namespace drought::lab
