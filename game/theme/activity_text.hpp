#pragma once

#include "randomizers/core/progress.hpp"

namespace drought {

/// Returns what the player is told while slow work of this kind goes on.
inline const char* activity_text(Activity activity) {
  switch (activity) {
    case Activity::reading: return "Reading";
    case Activity::sampling: return "Sampling";
    case Activity::listing_states: return "Working out the odds";
    case Activity::building_tables: return "Getting ready to deal";
    case Activity::solving: return "Solving";
    case Activity::auditing: return "Checking the pieces";
    case Activity::replaying: return "Checking the replay";
    case Activity::reviewing: return "Weighing the moves";
    default: return "Working";
  }
}

}  // namespace drought
