#pragma once

#include <string>

#include "game/match/replay.hpp"

namespace drought {

/// As written in files: "block-out", "unfinished" and so on.
std::vector<std::string> ending_names();

std::string replay_text(const Replay& replay);
/// Anyone can forge a checksum, so the fuzzer is let past it.
enum class Checksum : bool { ignored, checked };
/// Throws BadInput if the text is cut short or altered. Playback checks the outcome.
Replay parse_replay(std::string_view text, std::string_view file, Checksum sum = Checksum::checked);
/// Whether a file that starts with this text is meant to be a replay.
bool looks_like_replay(std::string_view start);

}  // namespace drought
