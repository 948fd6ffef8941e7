#pragma once

#include "randomizers/report/json.hpp"
#include "tools/lab/output/table.hpp"
#include "tools/race/what_if.hpp"

namespace drought::lab {

/// The figures' fields. A simulation's histogram is in counts, and an exact one in chances.
/// Those named "turns" count rounds; the names are released, so they stay.
Json race_json(const race::Summary& summary);
Json what_if_json(const race::Board& board, const race::Summary& summary,
                  const std::vector<race::WhatIf>& findings);

std::string race_table(const race::Summary& summary, const Pen& pen);
std::string what_if_table(const race::Board& board, const race::Summary& summary,
                          const std::vector<race::WhatIf>& findings, const Pen& pen);

}  // namespace drought::lab
