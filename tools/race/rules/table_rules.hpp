#pragma once

#include <utility>

#include "tools/race/rules/arrivals.hpp"
#include "tools/race/rules/rolls.hpp"

namespace drought::race {

/// Returns true if everyone is held. Then nobody can move again, and the game is a draw.
inline bool all_held(Spot mover, std::span<const Spot> others) {
  const auto held = [](Spot spot) { return spot.stance == Stance::held; };
  return held(mover) && std::ranges::all_of(others, held);
}

/// The rules as a family plays them. The simulations and the solver all take their steps from here.
class TableRules {
 public:
  /// The board must outlive this object.
  explicit TableRules(const Board& board)
      : board_(board),
        arrivals_(board),
        rolls_(board),
        again_on_(board.again_on),
        restart_after_(board.restart_after) {}

  const Board& board() const { return board_; }
  const Arrivals& arrivals() const { return arrivals_; }
  const Rolls& rolls() const { return rolls_; }

  /// A player who waits ignores the roll. `others` are the players who can be met, in the order of
  /// their turns; the step may move or free one of them.
  Step step(Spot from, const Roll& roll, std::span<Spot> others = {}) const {
    return from.waits() ? wait(from) : play(from, roll, others);
  }

  /// Returns the step of a player who does not wait. It is inlined, so that the compiler can drop
  /// what the caller has no use for.
  [[gnu::always_inline]] Step play(Spot from, const Roll& roll, std::span<Spot> others) const {
    if (forfeits(from, roll)) return {.arrival = arrivals_.placed(0)};
    Step step = move(from, roll);
    for (Spot& other : others) {
      if (other.square == step.to.square && meet(from, step, other)) [[unlikely]]
        break;
    }
    if (again_on_ != 0) earn_another(from, roll, step);
    return step;
  }

  static Step wait(Spot from) {
    if (from.stance == Stance::skipping && --from.owed == 0) from.stance = Stance::ready;
    return {from};
  }

 private:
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

  /// Applies the rule for meeting `other`. Returns true if no one else on the square is affected.
  bool meet(Spot from, Step& step, Spot& other) const {
    if (step.arrival == no_arrival) return true;
    if (board_.squares[other.square].effect == Effect::hold) {
      if (step.to.stance == Stance::held && other.stance == Stance::held)
        other.stance = Stance::ready;
      return false;
    }
    if (board_.occupied == Occupied::stay) step = {{from.square}};
    if (board_.occupied == Occupied::stay || board_.occupied == Occupied::share) return true;
    const int square = board_.occupied == Occupied::swap ? from.square : 0;
    if (std::exchange(other.square, square) != square) step.ousted = arrivals_.placed(square);
    return true;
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

  const Board& board_;
  Arrivals arrivals_;
  Rolls rolls_;
  int again_on_;
  int restart_after_;
};

}  // namespace drought::race
