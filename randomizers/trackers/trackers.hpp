#pragma once

#include <functional>
#include <span>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/tracker.hpp"

namespace drought::trackers {

/// For any chain, renamed or not, which must outlive it.
TrackerPtr of_chain(const Chain& chain);

// For the kinds that have no chain to follow. A test holds each to its kind's step.

/// A bag with so many of each piece and so many blanks, which is refilled after each `round`.
TrackerPtr of_bag(std::span<const std::uint16_t> copies, int blanks, int round);
/// Each piece is drawn with the weight that its wait gives it.
TrackerPtr of_waits(const std::function<Weight(Weight)>& weight);
TrackerPtr of_tgm3();

/// Moments of a long game that begins at `first`, for a tracker that cannot list them all.
std::vector<Tracker::Lead> sampled_start(const Tracker& tracker, Tracker::Point first);

}  // namespace drought::trackers
