#pragma once

#include "randomizers/audit/game_audits.hpp"
#include "randomizers/report/json.hpp"
#include "tools/lab/tables/table.hpp"

namespace drought::lab {

struct AuditReport {
  const audit::GameAudits& audits;
  /// Of the file.
  std::string name;
  std::vector<std::string> notes;
  std::vector<std::string> unscored;
  /// The number in the file of the first game that was audited.
  std::uint64_t first_number = 1;

  Json game_json(std::size_t game) const;
  Json overall_json() const;

  /// The answer and its grounds, on one screen unless details are to follow.
  std::string summary(const Pen& pen, bool details_follow) const;
  std::string details(std::size_t game, const Pen& pen) const;
};

}  // namespace drought::lab
