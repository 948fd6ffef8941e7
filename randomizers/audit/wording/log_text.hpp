#pragma once

#include "randomizers/audit/logs/log_audit.hpp"
#include "randomizers/audit/wording/wording.hpp"

// These functions put the audit of a log of drops into sentences.
namespace drought::audit {

/// Returns whether the log fits and, if it does not, the most telling finding.
std::string answer_text(const LogFindings& findings);
/// Returns what the audit could not have seen, or what else could explain a misfit. It may be
/// empty.
std::string caveats_text(const LogFindings& findings, const Audience& audience);
/// Returns how unlucky the unluckiest player was, given how many there are.
std::string luck_text(const LogFindings& findings);
std::string misfit_text(const LogFindings& findings, const LogMisfit& misfit);

/// Returns the name that JSON gives to the kind, such as "count".
std::string_view kind_name(LogMisfit::Kind kind);

}  // namespace drought::audit
