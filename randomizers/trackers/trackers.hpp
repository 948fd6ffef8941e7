#pragma once

#include <functional>
#include <span>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/tracker.hpp"

namespace drought::trackers {

/// Returns a tracker for any chain, renamed or not. The chain must outlive it.
TrackerPtr of_chain(const Chain& chain);

// The other trackers are for kinds with too many states. A test holds each to its kind's step.

/// Tracks a bag with these copies of each piece and these blanks, refilled every `round` pieces.
TrackerPtr of_bag(std::span<const std::uint16_t> copies, int blanks, int round);
/// Tracks a dealer that weights each piece by how long it has waited.
TrackerPtr of_waits(const std::function<Weight(Weight)>& weight);
TrackerPtr of_tgm3();

/// SetSeeds describes TetrisGYM's rolls. Its register moves on by a fixed stride for each piece,
/// and by one more for a second roll. The count of pieces is added to the first roll.
struct SetSeeds {
  static constexpr std::uint32_t cycle = 32'767;
  static constexpr int least_stride = 4;
  static constexpr int strides = 16;

  /// This has the roll, from 0 to 7, at each place in the register's cycle.
  std::vector<std::uint8_t> rolls;
  /// These return the piece that a first or second roll gives. A rejected first roll gives none.
  std::optional<Symbol> (*first)(Symbol previous, int roll) = nullptr;
  Symbol (*second)(Symbol previous, int roll) = nullptr;
};
TrackerPtr of_set_seeds(SetSeeds rules);

/// Samples the states of a long game that begins at `first`, for a tracker that cannot list them.
std::vector<Tracker::Lead> sampled_start(const Tracker& tracker, Tracker::Point first);

}  // namespace drought::trackers
