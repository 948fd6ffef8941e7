#pragma once

#include "tools/race/arrivals.hpp"
#include "tools/race/rolls.hpp"

namespace drought::race {

/// The rules as a family plays them. The simulations and the solver all take their steps from here.
class TableRules {
 public:
  /// The board must outlive it.
  explicit TableRules(const Board& board)
      : arrivals_(board),
        rolls_(board),
        again_on_(board.again_on),
        restart_after_(board.restart_after) {}

  const Arrivals& arrivals() const { return arrivals_; }
  const Rolls& rolls() const { return rolls_; }

  /// A player who waits ignores the roll.
  Step step(Spot from, const Roll& roll) const {
    if (from.waits()) return wait(from);
    if (forfeits(from, roll)) return {.arrival = arrivals_.placed(0)};
    Step step = move(from, roll);
    if (again_on_ != 0) earn_another(from, roll, step);
    return step;
  }

 private:
  static Step wait(Spot from) {
    if (from.stance == Stance::skipping && --from.owed == 0) from.stance = Stance::ready;
    return {from};
  }

  bool forfeits(Spot from, const Roll& roll) const {
    return from.streak + 1 == restart_after_ && roll.total == again_on_;
  }

  Step move(Spot from, const Roll& roll) const {
    const Arrival arrival =
        from.square == 0 && roll.jump != 0
            ? arrivals_.on(roll.jump, roll.total)
            : arrivals_.after(from.square,
                              from.stance == Stance::rolling_back ? -roll.total : roll.total);
    return arrival == no_arrival ? Step{{from.square}} : arrivals_.step(arrival);
  }

  /// The earned roll comes after any that the squares ask for.
  void earn_another(Spot from, const Roll& roll, Step& step) const {
    if (step.to.stance > Stance::rolling_back) return;
    const bool earns = roll.total == again_on_;
    const bool due = earns || from.earned;
    step.to.earned = due && !step.ends_turn;
    step.ends_turn = step.ends_turn && !due;
    if (restart_after_ != 0) step.to.streak = step.ends_turn ? 0 : from.streak + (earns ? 1 : 0);
  }

  Arrivals arrivals_;
  Rolls rolls_;
  int again_on_;
  int restart_after_;
};

}  // namespace drought::race
