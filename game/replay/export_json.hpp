#pragma once

#include "game/play/game.hpp"
#include "randomizers/report/json.hpp"

namespace drought {

/// The results in telemetry_text(). Apart from it because the JSON header is slow to compile.
Json segments_json(const Game& game);

}  // namespace drought
