#pragma once

#include <algorithm>
#include <vector>

#include "game/match/log.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought {

/// Switches that are made at given pieces, whatever the player does. A segment's seed goes by its
/// number, so a game's seed and its switches, as a plan, deal that game's pieces again.
struct SwitchPlan {
  struct Switch {
    /// This is the position of the switch's first piece. Each is later than the last, and none is
    /// 0.
    std::uint64_t from = 0;
    /// This is an index into `randomizers`.
    std::uint64_t randomizer = 0;

    bool operator==(const Switch&) const = default;
  };

  std::vector<Randomizer> randomizers;
  Log<Switch> switches;

  void add(std::uint64_t from, const Randomizer& randomizer) {
    const std::size_t index = std::ranges::find(randomizers, randomizer) - randomizers.begin();
    if (index == randomizers.size()) randomizers.push_back(randomizer);
    switches.push_back({from, index});
  }
  /// Adds a switch that was read from outside. Returns false if it makes no sense.
  bool admit(Switch next) {
    if (next.randomizer >= randomizers.size()) return false;
    if (next.from <= (switches.empty() ? 0 : switches.back().from)) return false;
    switches.push_back(next);
    return true;
  }
  /// Adds those of another plan's switches that lie from `first` up to `last`.
  void add(const SwitchPlan& other, std::uint64_t first, std::uint64_t last = UINT64_MAX) {
    for (const Switch& one : other.switches) {
      if (one.from >= first && one.from < last) add(one.from, other.randomizers[one.randomizer]);
    }
  }

  bool operator==(const SwitchPlan&) const = default;
};

}  // namespace drought
