#include "game/match/playback.hpp"

#include <utility>

namespace drought {

Playback::Playback(Replay replay, Checkpoints checkpoints, Moment moment)
    : replay_(std::move(replay)), checkpoints_(std::move(checkpoints)) {
  if (const Game* earlier = checkpoints_.before(moment)) {
    game_ = std::make_unique<Game>(*earlier);
    game_->replan(replay_.setup);  // The plan may have changed since the checkpoint.
    next_move_ = game_->moves();
  } else {
    game_ = std::make_unique<Game>(replay_.setup);
  }
  quit_at_the_end();
}

double Playback::position() const {
  return static_cast<double>(game_->ticks()) / std::max<std::int64_t>(length(), 1);
}

Events Playback::make_move() {
  const Move& move = replay_.moves[next_move_++];
  Game& game = move.by_opponent ? *game_->opponent() : *game_;
  switch (move.kind) {
    case Move::Kind::randomizer: game.switch_to(replay_.randomizers[move.value]); return {};
    case Move::Kind::handling: game.set_handling(replay_.handlings[move.value]); return {};
    default: break;
  }
  Events events = game.apply({static_cast<Action>(move.value), move.kind == Move::Kind::press});
  return move.by_opponent ? std::move(events).for_the_opponent() : events;
}

void Playback::quit_at_the_end() {
  if (finished() && replay_.outcome.ending == Ending::quit) game_->quit();
}

Events Playback::nudge() {
  Events events = move_due() ? make_move() : game_->tick();
  checkpoints_.note(*game_);
  quit_at_the_end();
  return events;
}

Events Playback::step() {
  constexpr int most_moves = 32;
  Events events = nudge();
  for (int made = 1; made < most_moves && move_due(); ++made) events += nudge();
  return events;
}

}  // namespace drought
