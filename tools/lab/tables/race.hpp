#pragma once

#include <span>

#include "tools/lab/tables/table.hpp"
#include "tools/race/study.hpp"

// Each study has a summary.
namespace drought::lab {

/// The board's name, or all their sources side by side.
std::string race_title(std::span<const race::Study> studies);
/// "2 players, table rules, die. Exact."
std::string race_method(const race::Study& study);

/// One column of figures for each, and then the lengths or the what-ifs.
std::string race_table(std::span<const race::Study> studies, const Pen& pen);

}  // namespace drought::lab
