#pragma once

#include <optional>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought {

/// A Renewal is a hit chain that starts afresh after every hit, as a pity timer does. Its waits are
/// independent, so its states can be put aside once the lengths of one wait are known.
class Renewal {
 public:
  /// Follows a wait for up to `longest` draws. Returns nothing if hits lead to different states.
  static std::optional<Renewal> of(const Chain& hits, std::uint64_t longest);

  /// Returns true if no wait is longer than those that were followed.
  bool complete() const;
  /// Returns the chance of each number of draws for this many hits. The renewal must be complete.
  /// Chances under `least` may become 0. Throws OutOfReach if the waits are too many and too long.
  std::vector<double> draws_for(std::uint32_t hits, double least) const;
  /// Returns, for each draw, the chance that it is the first to make a drought of `longest`.
  std::vector<double> first_droughts(std::uint64_t draws) const;

 private:
  struct Wait {
    /// Element n is the chance that the n-th draw ends the wait.
    std::vector<double> lengths{0};
    double longer = 0;
  };

  std::uint64_t longest_ = 0;
  Wait first_;
  Wait later_;
};

}  // namespace drought
