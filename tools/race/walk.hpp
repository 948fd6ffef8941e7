#pragma once

#include <optional>
#include <span>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "tools/race/race.hpp"
#include "tools/race/table_rules.hpp"

namespace drought::race {

/// One player's way through a game under table rules, a roll at a time, as a graph. A node is a
/// spot and a state of the deck.
class Walk {
 public:
  static constexpr StateId won = 0;
  static constexpr StateId won_instantly = 1;
  static constexpr StateId start = 2;
  static constexpr StateId max_nodes = 1'000'000;
  static constexpr std::size_t max_links = 8'000'000;

  struct Link {
    double chance = 0;
    StateId to = 0;
    int traps = 0;
    Arrival arrival = no_arrival;
    bool ends_turn = true;
  };

  /// Empty if the deck, or the board with it, has too many states. With fair dice, a node has a
  /// link for each of Rolls::all(), in order, or only one if the player waits.
  static std::optional<Walk> of(const Race& race, const TableRules& rules);

  StateId nodes() const { return static_cast<StateId>(squares_.size()); }
  std::span<const Link> links(StateId node) const {
    return {links_.data() + ends_[node], links_.data() + ends_[node + 1]};
  }

  /// What keeps a player from ever finishing; empty if everyone finishes for certain.
  std::vector<int> squares_to_blame(const Arrivals& arrivals) const;
  std::uint64_t fewest_rounds() const;
  /// Empty if unbounded.
  std::optional<std::uint64_t> most_rounds() const;

 private:
  std::vector<StateId> component_numbers() const;

  std::vector<int> squares_{0, 0};
  std::vector<Link> links_;
  std::vector<std::size_t> ends_{0, 0, 0};
};

}  // namespace drought::race
