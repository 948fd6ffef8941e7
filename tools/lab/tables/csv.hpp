#pragma once

#include "tools/api/race.hpp"

namespace drought::lab {

/// Returns a line for each row, with its single-valued fields. An interval becomes two columns.
std::string csv_text(const Json& rows);
/// The rows are the document's results, or what `csv_rows` makes of them if it is set.
std::string csv_text(const ResultsDocument& document,
                     const std::function<Json(const Json&)>& csv_rows);

/// What one line of CSV stands for, for exact and measure.
enum class ComparisonRows { randomizers, pieces, droughts };
Json comparison_rows(const Json& results, ComparisonRows rows);

/// Returns a row for each number of draws in the results of `until`.
Json rows_of_draws(const Json& results);

/// What one line of CSV stands for, for a race.
enum class RaceRows { boards, squares, what_ifs };
/// A board's row has its landings as columns, unless the board is longer than this.
inline constexpr int max_landing_columns = 1000;
/// `results` is the JSON of `result`.
Json race_rows(const api::RaceResult& result, const Json& results, RaceRows rows);

}  // namespace drought::lab
