#pragma once

#include <array>
#include <cstdint>

namespace drought::bot {

/// How quick a player's hands are. The defaults are those of a good player who taps.
struct HumanLimits {
  static constexpr double fewest_taps = 1;
  /// A key must be up for a frame before it can go down again.
  static constexpr double most_taps = 30;
  static constexpr int slowest_reaction = 2000;

  /// Each tap may shift the piece and rotate it at once, since the two hands work together.
  double taps_per_second = 12;
  /// A move is begun without the new preview, and can be changed only this much later.
  int reaction_ms = 350;

  bool operator==(const HumanLimits&) const = default;
};

/// A Timing has a player's limits and a classic level's gravity, in frames. Frame 0 is the first in
/// which a new piece takes input.
class Timing {
 public:
  Timing(const HumanLimits& limits, std::int64_t level);

  int frames_per_row() const { return frames_per_row_; }
  int reaction_frames() const { return reaction_frames_; }
  /// Returns the first frame in which a tap may follow one in `frame`.
  int next_tap(int frame) const {
    return frame + (frame < static_cast<int>(gaps_.size()) ? gaps_[frame] : longer_gap_);
  }
  /// Returns how far a piece falls between two taps.
  double rows_per_tap() const { return rows_per_tap_; }

 private:
  int frames_per_row_;
  int reaction_frames_;
  double rows_per_tap_;
  int longer_gap_;
  /// A rate such as 11 a second is kept by mixing gaps of 5 and 6 frames.
  std::array<std::uint8_t, 64> gaps_{};
};

}  // namespace drought::bot
