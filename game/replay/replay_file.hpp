#pragma once

#include <string>

#include "game/replay/toml_fields.hpp"

namespace drought {

std::string replay_text(const Replay& replay);
/// Anyone can forge a checksum, so the fuzzer is let past it.
enum class Checksum : bool { ignored, checked };
/// Throws BadInput if the text is cut short or altered. The outcome is checked only by verify().
Replay parse_replay(std::string_view text, std::string_view file, Checksum sum = Checksum::checked);
/// Returns true if a file that starts with this text is meant to be a replay.
bool looks_like_replay(std::string_view start);

}  // namespace drought
