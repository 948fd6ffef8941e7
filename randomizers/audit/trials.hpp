#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "randomizers/audit/tail_chance.hpp"

namespace drought::audit {

/// Trials are moments at which an event could happen, each with the chance that a randomizer gave
/// it. They are held as integers, so the trials of several games add up the same in any order.
class Trials {
 public:
  /// A Chance is rounded and grouped once, so that it can be added to several sets of trials.
  class Chance {
   public:
    explicit Chance(double chance)
        : units_((static_cast<std::uint64_t>(std::min(chance, 1.0) * 2 * certain) + 1) / 2),
          group_(units_ == 0 ? 0
                             : 1 + static_cast<int>(std::sqrt(units_ / certain) * (groups - 2))) {}

   private:
    friend class Trials;
    std::uint64_t units_;
    int group_;
  };

  /// Adds this many trials that have the same chance, of which `happened` were events.
  void add(Chance chance, std::uint64_t trials, std::uint64_t happened) {
    groups_[chance.group_].trials += trials;
    groups_[chance.group_].units += trials * chance.units_;
    observed_ += happened;
  }
  void add(Chance chance, bool happened) { add(chance, 1, happened ? 1 : 0); }
  Trials& operator+=(const Trials& other);

  std::uint64_t trials() const;
  std::uint64_t observed() const { return observed_; }
  /// The distribution must not outlive these trials.
  CountDistribution distribution() const;
  /// Returns the least share of the events that a dealer must withhold, wherever it has a choice,
  /// for the count to fall this many standard deviations short 9 times in 10. Returns 1 if
  /// withholding them all would not be enough.
  double least_share_noticed(double deviations) const;

 private:
  static constexpr double certain = 0x1p36;
  /// Similar chances are replaced by their mean, which can only widen the distribution. The first
  /// group is for what is impossible, and the last for what is certain.
  static constexpr int groups = 18;
  struct Group {
    std::uint64_t trials = 0;
    std::uint64_t units = 0;

    double count() const { return static_cast<double>(trials); }
    double chance() const {
      return trials == 0 ? 0 : static_cast<double>(units) / certain / count();
    }
  };

  std::array<Group, groups> groups_{};
  std::uint64_t observed_ = 0;
};

}  // namespace drought::audit
