#pragma once

#include <optional>
#include <span>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "tools/race/rules/race.hpp"
#include "tools/race/rules/rolls.hpp"

namespace drought::race {

/// This lists what a player may roll next, by the state of their deck. Fair dice have only state 0.
class Throws {
 public:
  struct Throw {
    Roll roll;
    StateId to = 0;
  };

  /// Returns nothing if the deck has too many states. The rolls must outlive the result.
  static std::optional<Throws> of(const Race& race, const Rolls& rolls);

  /// Returns the rolls from one state. With fair dice, they are in the order of Rolls::all().
  std::span<const Throw> from(StateId state);

 private:
  Throws(const Rolls& rolls, int cards, std::optional<Chain> deck);

  const Rolls* rolls_;
  int cards_;
  std::optional<Chain> deck_;
  /// Each state's list is filled when it is first asked for.
  std::vector<std::vector<Throw>> by_state_;
};

}  // namespace drought::race
