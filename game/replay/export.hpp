#pragma once

#include <string>

#include "game/play/game.hpp"

namespace drought {

/// The JSON that --telemetry writes: one result for each segment since the counts were cleared.
std::string telemetry_text(const Game& game);

}  // namespace drought
