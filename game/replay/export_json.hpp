#pragma once

#include "game/match/game.hpp"
#include "randomizers/report/json.hpp"

namespace drought {

/// The results in telemetry_of(). Apart from it because the JSON header is slow to compile.
LongList segments_json(const Snapshot& game);

}  // namespace drought
