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

/// A Family is built-in randomizers that are so alike that only a long recording tells them apart.
struct Family {
  enum class Kind : std::uint8_t { nes, tgm, bag, wait, optimal };

  Kind kind;
  std::string_view name;
  std::vector<std::string_view> members;
};

/// A Model is a randomizer that has been made ready to score recordings.
struct Model {
  Randomizer randomizer;
  TrackerPtr tracker;
  /// These are the states that the dealer may be in at mid-game, and before a game's first piece.
  std::vector<Tracker::Branch> start;
  std::vector<Tracker::Branch> opening;
  bool builtin = false;
  const Family* family = nullptr;
  /// These built-ins copy this model with their own generators, and are not scored again.
  std::vector<std::string> twins;
  /// These earlier models have the same long run, so only a game's opening tells them apart.
  std::vector<const Model*> same_long_run;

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

/// A ModelSet has the randomizers that a recording is compared with.
struct ModelSet {
  explicit ModelSet(const std::vector<Randomizer>& randomizers,
                    const ForEach& for_each = one_by_one);
  ModelSet(const ModelSet&) = delete;
  ModelSet& operator=(const ModelSet&) = delete;

  std::vector<Model> models;
  /// These name the randomizers that have neither a chain nor a tracker, and so cannot be scored.
  std::vector<std::string> unscored;
};

}  // namespace drought::audit
