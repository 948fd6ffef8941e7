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
  /// This is an index into Chain::renamings().
  std::uint32_t renaming = 0;
  double chance = 0;
};

/// A Chain is a randomizer's Markov chain: each edge deals a symbol and leads to the next state.
/// State 0 is the moment before the first piece, and no edge returns to it.
class Chain {
 public:
  /// Giving `alike` makes a renamed chain.
  explicit Chain(int symbols, const std::optional<Groups>& alike = {})
      : symbols_(symbols),
        renamed_(alike.has_value()),
        alike_(alike.value_or(Groups::by(symbols, std::identity()))) {}

  int symbols() const { return symbols_; }
  /// Returns true if states that differ only by swapping the names of like pieces are one state.
  bool renamed() const { return renamed_; }
  /// Returns the pieces that may swap names. Unless the chain is renamed, each piece is alone.
  const Groups& alike() const { return alike_; }
  /// Returns true if two edges of the state deal the same piece, so that the next state is hidden.
  bool hides_a_choice(StateId state) const;
  /// Returns true if Odds can follow the chain without tracking too many possible states.
  bool can_be_followed() const;
  StateId states() const { return static_cast<StateId>(ends_.size() - 1); }
  std::size_t edge_count() const { return edges_.size(); }

  /// Returns the edges out of a state, in order of symbol.
  std::span<const Edge> edges(StateId state) const {
    return {edges_.data() + ends_[state], edges_.data() + ends_[state + 1]};
  }

  /// Returns the renaming from the pieces' names before this edge to their names after it.
  const Renaming& renaming(const Edge& edge) const { return renamings_[edge.renaming]; }
  /// Renaming 0 changes nothing.
  const std::vector<Renaming>& renamings() const { return renamings_; }

  void add_renaming(const Renaming& renaming) { renamings_.push_back(renaming); }
  /// Adds the next state. Edges that differ only in chance become one.
  void add_state(std::vector<Edge>& edges);

  /// Returns every member, so that a chain can be serialised.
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
  /// Set this to merge states that differ only in the pieces' names, if the kind allows it.
  bool rename = false;
  /// Set this as well to merge them even for a kind that is `unfolded`.
  bool rename_few = false;
  /// Exploring gives up after this much work, in the steps that report_progress() counts.
  double steps = HUGE_VAL;
};

struct Explored {
  std::optional<Chain> chain;
  /// For a script that has no chain, this says why, and what would give it one. It is worded
  /// at each call, and so follows the language.
  std::function<std::string()> advice = [] { return std::string(); };
};

/// Builds the chain by running the recipe's step with every choice. A large one is given up.
Explored explore(const Recipe& recipe, const Exploration& how);

/// Returns the chance that the first piece obeys `never_first` without being drawn again.
double opening_chance(const Recipe& recipe);

}  // namespace drought
