#pragma once

#include "game/match/game.hpp"
#include "randomizers/report/json.hpp"

namespace drought {

/// Returns the results that telemetry_of() writes. It is declared apart because the JSON header is
/// slow to compile.
LongList segments_json(const Snapshot& game);

}  // namespace drought
