#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "randomizers/core/recipe.hpp"

namespace drought {

using StateId = std::uint32_t;

struct Edge {
  StateId to = 0;
  Symbol symbol = 0;
  /// An index into the chain's renamings.
  std::uint32_t renaming = 0;
  double chance = 0;
};

/// The Markov chain of a randomizer. State 0 is the moment before the first piece; nothing
/// returns to it.
class Chain {
 public:
  /// With groups, the chain is renamed.
  explicit Chain(int symbols, const std::optional<Groups>& alike = {})
      : symbols_(symbols),
        renamed_(alike.has_value()),
        alike_(alike.value_or(Groups::by(symbols, std::identity()))) {}

  int symbols() const { return symbols_; }
  /// Whether each state stands for all the renamings of its pieces, within their groups.
  bool renamed() const { return renamed_; }
  /// Unless the chain is renamed, each piece is alone.
  const Groups& alike() const { return alike_; }
  /// Whether the piece that comes out of this state may leave the next state in doubt.
  bool hides_a_choice(StateId state) const;
  /// Whether a watcher has few enough states, with their names, to keep in mind.
  bool can_be_followed() const;
  StateId states() const { return static_cast<StateId>(ends_.size() - 1); }
  std::size_t edge_count() const { return edges_.size(); }

  /// The edges out of a state, in order of symbol.
  std::span<const Edge> edges(StateId state) const {
    return {edges_.data() + ends_[state], edges_.data() + ends_[state + 1]};
  }

  /// From the names used before this edge to those used after it.
  const Renaming& renaming(const Edge& edge) const { return renamings_[edge.renaming]; }
  /// The first changes nothing.
  const std::vector<Renaming>& renamings() const { return renamings_; }

  void add_renaming(const Renaming& renaming) { renamings_.push_back(renaming); }
  /// Adds the next state. Edges that differ only in chance become one.
  void add_state(std::vector<Edge>& edges);

  /// For passing a chain from one program to another.
  auto fields() { return std::tie(symbols_, renamed_, alike_, edges_, ends_, renamings_); }

 private:
  int symbols_;
  bool renamed_;
  Groups alike_;
  std::vector<Edge> edges_;
  std::vector<std::size_t> ends_{0};
  std::vector<Renaming> renamings_{Renaming()};
};

struct Exploration {
  StateId max_states = 0;
  /// Fold states that differ only in the pieces' names, if the kind allows it.
  bool rename = false;
  /// Fold them even where they are few enough to be solved as they are.
  bool rename_few = false;
  /// The most work to spend.
  double steps = HUGE_VAL;
};

struct Explored {
  std::optional<Chain> chain;
  /// If a script has none: why, and what would give it one.
  std::string advice;
};

/// Replays the recipe's step over every choice. Gives no chain if it is too large.
Explored explore(const Recipe& recipe, const Exploration& how);

/// The chance that an opening obeys `never_first` without being drawn again.
double opening_chance(const Recipe& recipe);

}  // namespace drought
