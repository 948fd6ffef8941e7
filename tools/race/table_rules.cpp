#include "tools/race/table_rules.hpp"

namespace drought::race {
namespace {

Step own_effect(const Board& board, int number) {
  const Square& square = board.squares[number];
  Step step{{number}, square.trap ? 1 : 0, true, number};
  switch (square.effect) {
    case Effect::none: break;
    case Effect::roll_back: step.to.stance = Stance::rolling_back; [[fallthrough]];
    case Effect::roll_again: step.ends_turn = false; break;
    case Effect::skip: step.to.stance = Stance::skipping; break;
    case Effect::restart: step.to.square = 0; break;
    case Effect::instant_win: step.to = {board.finish(), Stance::won_instantly}; break;
    case Effect::arrow: step.to.square = square.head; break;
  }
  if (step.to.square == board.finish() && !step.to.finished()) step.to.stance = Stance::won;
  return step;
}

}  // namespace

TableRules::TableRules(const Board& board)
    : finish_(board.finish()), overshoot_(board.overshoot), landings_(board.squares.size()) {
  const auto chains = [&](int number) {
    return board.arrows_chain && board.squares[number].effect == Effect::arrow;
  };
  // A chain of arrows is resolved from its far end, each square once.
  std::vector<int> unresolved;
  for (int first = 0; first <= finish_; ++first) {
    for (int at = first; landings_[at].landed < 0; at = board.squares[at].head) {
      unresolved.push_back(at);
      if (!chains(at)) break;
    }
    for (; !unresolved.empty(); unresolved.pop_back()) {
      const int number = unresolved.back();
      Step& landing = landings_[number] = own_effect(board, number);
      if (!chains(number)) continue;
      const Step& onward = landings_[board.squares[number].head];
      landing = {onward.to, landing.traps + onward.traps, onward.ends_turn, number};
    }
  }
}

}  // namespace drought::race
