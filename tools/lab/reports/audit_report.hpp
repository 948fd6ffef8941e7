#pragma once

#include "randomizers/audit/verdict.hpp"
#include "randomizers/report/json.hpp"
#include "tools/lab/output/table.hpp"

namespace drought::lab {

/// `claimed` is the randomizer that the file names, if any.
Json audit_json(const std::string& claimed, const audit::Findings& findings,
                const audit::Verdict& verdict, const audit::Lineup& lineup);
std::string audit_table(const audit::Findings& findings, const audit::Verdict& verdict,
                        const Pen& pen);

}  // namespace drought::lab
