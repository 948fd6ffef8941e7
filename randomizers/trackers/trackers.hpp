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
/// Tracks TetrisGYM's set seeds, whichever seed was set.
TrackerPtr of_set_seeds();

/// Samples the states of a long game that begins at `first`, for a tracker that cannot list them.
std::vector<Tracker::Branch> sampled_start(const Tracker& tracker, Tracker::PackedState first);

}  // namespace drought::trackers
