#pragma once

#include <functional>
#include <string>
#include <vector>

#include "randomizers/audit/belief.hpp"
#include "randomizers/core/lazy.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought::audit {

/// Calls `work` with each number below `count`, in any order and on any threads.
using ForEach =
    std::function<void(std::uint64_t count, const std::function<void(std::uint64_t)>& work)>;
void one_by_one(std::uint64_t count, const std::function<void(std::uint64_t)>& work);

struct Suspect {
  Randomizer randomizer;
  TrackerPtr tracker;
  std::vector<Tracker::Lead> start;
  /// Others with the same long run, which no recording can tell from this one.
  std::vector<std::string> same_as;
  /// A long game, for the odds of one whose chain is large, or has none.
  std::shared_ptr<Lazy<std::vector<Symbol>>> sample = std::make_shared<Lazy<std::vector<Symbol>>>();

  Belief belief(Order order) const {
    return {*tracker, start, tracker->plain_order_only() ? Order::dealt : order};
  }
};

/// The randomizers that a recording is held against.
struct Lineup {
  /// A built-in that has the long run of an earlier one is listed under it. A user's own keeps its
  /// row.
  explicit Lineup(const std::vector<Randomizer>& randomizers, const ForEach& for_each = one_by_one);

  std::vector<Suspect> suspects;
  /// Those that can be neither solved nor followed, and so cannot be scored.
  std::vector<std::string> unscored;
};

}  // namespace drought::audit
