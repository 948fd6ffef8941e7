#pragma once

#include <optional>
#include <span>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "tools/race/rules/race.hpp"
#include "tools/race/rules/table_rules.hpp"

namespace drought::race {

/// The ways through a game under table rules, a roll at a time, as a graph. Where players never
/// meet it follows one of them, and a node is a spot and a state of the deck. Where two meet, a
/// node has those of both, and whose turn it is.
class StateGraph {
 public:
  static constexpr StateId won = 0;
  static constexpr StateId won_instantly = 1;
  static constexpr StateId drawn = 2;
  static constexpr StateId start = 3;
  static constexpr StateId max_nodes = 1'000'000;
  static constexpr std::size_t max_links = 8'000'000;
  /// At most this many players who meet can be followed.
  static constexpr int max_seats = 2;

  /// A link is one Step, with its chance and the node that it leads to.
  struct Link {
    double chance = 0;
    StateId to = 0;
    Arrival arrival = no_arrival;
    Arrival ousted = no_arrival;
    int traps : 24 = 0;
    bool ends_turn = true;
  };

  /// Returns nothing if there are too many states, or too many players who meet. With fair dice, a
  /// node has a link for each of Rolls::all(), in order, or only one if the player waits.
  static std::optional<StateGraph> of(const Race& race, const TableRules& rules);

  /// Returns the number of players that the graph follows.
  int seats() const { return seats_; }
  StateId nodes() const { return static_cast<StateId>(squares_.size()); }
  std::span<const Link> links(StateId node) const {
    return {links_.data() + ends_[node], links_.data() + ends_[node + 1]};
  }

  /// Takes how often each node is visited, and returns how often each square is reached.
  std::vector<double> landings(const Arrivals& arrivals, std::span<const double> visits) const;
  /// Returns the squares that can keep a game from ending. There are none if it is sure to end.
  std::vector<int> squares_to_blame(const Arrivals& arrivals) const;
  /// Returns the length of the shortest game that someone wins, or 0 if nobody can.
  std::uint64_t fewest_rounds() const;
  /// Returns the length of the longest game that someone wins, if there is a longest.
  std::optional<std::uint64_t> most_rounds() const;

 private:
  static std::optional<StateGraph> list(const Race& race, const TableRules& rules, int seats,
                                        StateId most_nodes);
  std::vector<StateId> component_numbers() const;
  std::uint64_t round_of(std::uint64_t turns) const { return (turns + seats_ - 1) / seats_; }

  int seats_ = 1;
  /// For each node, this has the square of the player whose turn it is.
  std::vector<int> squares_ = std::vector<int>(start);
  std::vector<Link> links_;
  std::vector<std::size_t> ends_ = std::vector<std::size_t>(start + 1);
};

}  // namespace drought::race
