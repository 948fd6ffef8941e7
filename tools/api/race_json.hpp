#pragma once

#include "randomizers/report/json.hpp"
#include "tools/race/study.hpp"

namespace drought::lab {

/// A simulation's histogram is in counts, and an exact one in chances. The fields named "turns"
/// count rounds; the names are released, so they stay.
Json race_json(const race::Study& study, bool complete);

/// A row for each board has its landings as columns, up to this finish.
inline constexpr int max_landing_columns = 1000;

/// The lines of CSV for one study and its JSON.
void add_board_row(const race::Study& study, const Json& result, Json& rows);
void add_square_rows(const race::Study& study, const Json& result, Json& rows);
void add_what_if_rows(const race::Study& study, const Json& result, Json& rows);

}  // namespace drought::lab
