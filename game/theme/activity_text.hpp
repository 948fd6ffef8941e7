#pragma once

#include "randomizers/core/progress.hpp"

namespace drought {

/// Returns what the player is told while slow work of this kind goes on.
inline const char* activity_text(Activity activity) {
  switch (activity) {
    case Activity::reading: return "Reading";
    case Activity::sampling: return "Sampling";
    case Activity::listing_states: return "Listing states";
    case Activity::building_tables: return "Building tables";
    case Activity::solving: return "Solving";
    case Activity::auditing: return "Auditing";
    case Activity::replaying: return "Playing the replay through";
    default: return "Working";
  }
}

}  // namespace drought
