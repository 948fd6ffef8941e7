#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "randomizers/exact/first_passage.hpp"
#include "randomizers/exact/visits.hpp"

namespace drought {

/// A WaitTime is the distribution of the number of draws that a goal takes, the last included.
class WaitTime {
 public:
  /// The Tail is the waits that end after those that are listed.
  struct Tail {
    /// This returns the chance of ending within so many further draws.
    std::function<double(std::uint64_t)> within;
    double chance = 0;
    /// These are the sums of the further draws, and of their squares, weighted by their chances.
    Moments moments;
  };

  WaitTime() = default;
  /// Element n of `listed` is the chance of needing exactly n draws.
  WaitTime(std::vector<double> listed, double never, Tail tail);

  const std::vector<double>& listed() const { return listed_; }
  /// Returns the chance that the goal never comes.
  double never() const { return never_; }
  /// Returns the chance of a wait that ends, but only after those that are listed.
  double unlisted() const { return tail_.chance; }

  /// Returns the chance of needing this many draws or fewer.
  double within(std::uint64_t draws) const;
  /// Returns the fewest draws that are enough for this share of players, if any number is.
  std::optional<std::uint64_t> percentile(double share) const;
  /// The mean and the standard deviation are empty if the goal may never come.
  std::optional<double> mean() const;
  std::optional<double> deviation() const;

 private:
  std::vector<double> listed_{0};
  std::vector<double> sums_{0};
  double never_ = 0;
  Tail tail_;
};

/// A wait is over once less than this is left of it.
inline constexpr double negligible_chance = 1e-18;
inline constexpr std::uint64_t no_horizon = UINT64_MAX;

/// Follows the games until all are over, or for `horizon` draws. If they settle into a steady decay
/// first, the rest is a geometric series, and the games that are left stand in the proportions that
/// they would have at the horizon. Throws OutOfReach once the work passes `most_work`.
WaitTime follow(FirstPassage& games, double most_work, std::uint64_t horizon = no_horizon);

}  // namespace drought
