#pragma once

#include <memory>

#include "game/recordings/reader.hpp"
#include "randomizers/audit/game_audits.hpp"
#include "randomizers/audit/wording/wording.hpp"
#include "tools/api/request.hpp"
#include "tools/api/timeline.hpp"

namespace drought::api {

struct AuditRequest {
  /// Returns the recording's bytes a chunk at a time, and then an empty string.
  std::function<std::string()> next_chunk;
  /// Errors call the recording by this name.
  std::string name;
  recordings::Options options;
  /// These are tried as well as the built-in ones. If any is built in, only these are tried.
  std::vector<Randomizer> randomizers;
  /// Works out the odds of each game's own worst droughts, and not only those of all the games.
  bool with_each_games_luck = true;
  bool with_timeline = true;
};

struct AuditResult {
  std::shared_ptr<const audit::GameAudits> audits;
  /// The number, in the recording, of the first game that was audited.
  std::uint64_t first_game = 1;
  /// The names of the randomizers that could not be scored.
  std::vector<std::string> unscored;
  /// These remarks on the recording and the unscored are already worded, as the JSON has them.
  std::vector<std::string> remarks;
  std::optional<Timeline> timeline;
  /// This has the `params` of a randomizer whose parameters were changed, and is otherwise empty.
  Json tuned = Json::object();
};

AuditResult run(const AuditRequest& request, const Host& host = {});
/// The JSON holds the verdict in words, whose advice is the host's to give.
ResultsDocument json_of(const AuditResult& result, const audit::Audience& audience = {});

}  // namespace drought::api
