#pragma once

#include <string>

#include "game/match/replay.hpp"

// How the game names the files that it writes.

namespace drought {

/// Returns the local time, as in "2031-04-09_18-30-05".
std::string timestamp();
/// Returns the microseconds since 1970. The answer is greater than any that this run has given, and
/// no other running game is likely to give the same.
std::int64_t unique_time();
/// Returns unique_time() as a timestamp with six more digits.
std::string unique_timestamp();
/// Returns "TIME_rules_mode_score". One more word follows for a game that sets no record.
std::string replay_stem(const Replay& replay, const std::string& time = timestamp());
/// Returns true if a replay's name has that word.
bool is_tagged(std::string_view name);

}  // namespace drought
