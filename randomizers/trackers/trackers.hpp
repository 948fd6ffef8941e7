#pragma once

#include <functional>
#include <span>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/tracker.hpp"

namespace drought::trackers {

/// For any chain, renamed or not, which must outlive it.
TrackerPtr of_chain(const Chain& chain);

// For kinds whose chains are large, or too large to list. A test holds each to its kind's step.

/// A bag with so many of each piece and so many blanks, which is refilled after each `round`.
TrackerPtr of_bag(std::span<const std::uint16_t> copies, int blanks, int round);
/// Each piece is drawn with the weight that its wait gives it.
TrackerPtr of_waits(const std::function<Weight(Weight)>& weight);
TrackerPtr of_tgm3();

/// The NES's two rolls, from a register that moves on by a fixed stride for each piece, and by one
/// more for a second roll. The first roll has the count of pieces added to it.
struct SetSeeds {
  static constexpr std::uint32_t cycle = 32'767;
  static constexpr int least_stride = 4;
  static constexpr int strides = 16;

  /// From 0 to 7, at each place in the register's cycle.
  std::vector<std::uint8_t> rolls;
  /// Empty if it is rejected.
  std::optional<Symbol> (*first)(Symbol previous, int roll) = nullptr;
  Symbol (*second)(Symbol previous, int roll) = nullptr;
};
TrackerPtr of_set_seeds(SetSeeds rules);

/// Moments of a long game that begins at `first`, for a tracker that cannot list them all.
std::vector<Tracker::Lead> sampled_start(const Tracker& tracker, Tracker::Point first);

}  // namespace drought::trackers
