#pragma once

#include "game/recordings/reader.hpp"
#include "randomizers/audit/wording/log_text.hpp"
#include "tools/api/request.hpp"

namespace drought::api {

/// This asks whether a log of drops, of any symbols, fits the design that is meant to have dealt
/// it.
struct LogAuditRequest {
  Randomizer design;
  /// Returns the log's bytes a chunk at a time, and then an empty string.
  std::function<std::string()> next_chunk;
  /// Errors call the log by this name.
  std::string name;
  recordings::Options options;
  /// Players are called unlucky by their waits for these symbols. If there are none, one is chosen.
  std::string pieces;
};

struct LogAuditResult {
  std::shared_ptr<const audit::LogFindings> findings;
  /// These remarks on how the log was read are already worded.
  std::vector<std::string> remarks;
};

LogAuditResult run(const LogAuditRequest& request, const Host& host = {});
ResultsDocument json_of(const LogAuditResult& result, const audit::Audience& audience = {});

}  // namespace drought::api
