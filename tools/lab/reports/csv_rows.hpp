#pragma once

#include "randomizers/report/json.hpp"

namespace drought::lab {

/// What one line of CSV stands for.
enum class Rows { randomizers, pieces, droughts };

/// From the results of exact or measure.
Json csv_rows(const Json& results, Rows rows);

}  // namespace drought::lab
