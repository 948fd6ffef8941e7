#pragma once

#include "game/match/snapshot.hpp"
#include "randomizers/io/file_writer.hpp"

namespace drought {

/// Writes the JSON of --telemetry, which has a result for each segment since the counts were
/// cleared.
Writing telemetry_of(Snapshot game);

}  // namespace drought
