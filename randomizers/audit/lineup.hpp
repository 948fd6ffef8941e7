#pragma once

#include <functional>
#include <string>
#include <vector>

#include "randomizers/audit/belief.hpp"
#include "randomizers/audit/piece_counts.hpp"
#include "randomizers/core/lazy.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought::audit {

/// Calls `work` with each number below `count`, in any order and on any threads.
using ForEach =
    std::function<void(std::uint64_t count, const std::function<void(std::uint64_t)>& work)>;
void one_by_one(std::uint64_t count, const std::function<void(std::uint64_t)>& work);

/// Returns a randomizer's name, marked as the user's if it is not the built-in one of that name.
std::string distinct_name(const Randomizer& randomizer);

/// Built-in randomizers that are so alike that only a long recording tells them apart.
struct Family {
  std::string_view name;
  std::string_view title;
  /// The verdict, when the pieces point to the family and no further.
  std::string_view verdict;
  std::vector<std::string_view> members;
};

struct Suspect {
  Randomizer randomizer;
  TrackerPtr tracker;
  /// Where it may stand in mid-game, and where before a game's first piece.
  std::vector<Tracker::Lead> start;
  std::vector<Tracker::Lead> opening;
  bool builtin = false;
  const Family* family = nullptr;
  /// The seeded copies of it, which are not scored again.
  std::vector<std::string> twins;
  /// The earlier suspects with the same long run. Only a game's opening can tell it from those.
  std::vector<const Suspect*> same_long_run;

  std::shared_ptr<PieceCounts> counts = std::make_shared<PieceCounts>();
  std::shared_ptr<Lazy<std::vector<Symbol>>> sampled =
      std::make_shared<Lazy<std::vector<Symbol>>>();

  Belief belief(Order order, bool from_start = false) const {
    return {*tracker, from_start ? opening : start,
            tracker->plain_order_only() ? Order::dealt : order};
  }
  /// Returns a long game, which stands in for a chain that is large or cannot be listed.
  std::span<const Symbol> sample() const;
};

/// The randomizers that a recording is held against.
struct Lineup {
  explicit Lineup(const std::vector<Randomizer>& randomizers, const ForEach& for_each = one_by_one);
  Lineup(const Lineup&) = delete;
  Lineup& operator=(const Lineup&) = delete;

  std::vector<Suspect> suspects;
  /// Those that can be neither solved nor followed, and so cannot be scored.
  std::vector<std::string> unscored;
};

}  // namespace drought::audit
