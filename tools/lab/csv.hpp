#pragma once

#include <string>

#include "randomizers/report/json.hpp"

namespace drought::lab {

/// One row for each result, with its single-valued fields. An interval becomes two columns.
std::string csv_text(const LongList& results);

}  // namespace drought::lab
