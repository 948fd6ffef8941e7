#pragma once

#include "randomizers/core/progress.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// Returns what the player is told while slow work of this kind goes on.
inline std::string activity_text(Activity activity) {
  switch (activity) {
    case Activity::reading: return tr_in("work in progress", "Reading");
    case Activity::sampling: return tr_in("work in progress", "Sampling");
    case Activity::listing_states: return tr_in("work in progress", "Working out the odds");
    case Activity::building_tables: return tr_in("work in progress", "Getting ready to deal");
    case Activity::solving: return tr_in("work in progress", "Solving");
    case Activity::auditing: return tr_in("work in progress", "Checking the pieces");
    case Activity::replaying: return tr_in("work in progress", "Checking the replay");
    case Activity::reviewing: return tr_in("work in progress", "Weighing the moves");
    default: return tr_in("work in progress", "Working");
  }
}

}  // namespace drought
