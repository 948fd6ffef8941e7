#pragma once

#include <filesystem>
#include <string_view>

#include "game/match/playback.hpp"

namespace drought {

/// Plays to the end, and throws BadInput unless the game comes out as its replay says.
void verify(Playback& playback, std::string_view file);

/// Says whether a replay is held to the limits in game/match/cost_limits.hpp.
enum class Trust : bool { none, any_cost };

/// Reads a replay and verifies it, which leaves it at its end. `name` stands for the file in
/// messages. A replay that would cost too much throws NeedsSetting.
Playback verified_playback(std::string_view text, std::string_view name, Trust trust = Trust::none);
Playback verified_playback(const std::filesystem::path& file, Trust trust = Trust::none);

}  // namespace drought
