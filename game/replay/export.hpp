#pragma once

#include "game/match/snapshot.hpp"
#include "randomizers/io/file_writer.hpp"

namespace drought {

/// The JSON that --telemetry writes: one result for each segment since the counts were cleared.
Writing telemetry_of(Snapshot game);

}  // namespace drought
