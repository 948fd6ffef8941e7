#include "game/bot/human_limits.hpp"

#include <cmath>

#include "game/rules/classic.hpp"

namespace drought::bot {

// Players count the NES's 60.1 frames a second as 60, so 12 taps a second is one in 5 frames.
Timing::Timing(const HumanLimits& limits, std::int64_t level)
    : frames_per_row_(drought::frames_per_row(level)),
      reaction_frames_((limits.reaction_ms * 60 + 999) / 1000),
      rows_per_tap_(60 / limits.taps_per_second / frames_per_row_) {
  const auto frame_of = [&](int tap) {
    return static_cast<int>(std::ceil(60 * tap / limits.taps_per_second));
  };
  longer_gap_ = frame_of(1);
  gaps_.fill(longer_gap_);
  for (int tap = 0; frame_of(tap) < std::ssize(gaps_); ++tap)
    gaps_[frame_of(tap)] = frame_of(tap + 1) - frame_of(tap);
}

}  // namespace drought::bot
