#include "game/session/live_game.hpp"

namespace drought {
namespace {

/// Past this, a bot's game that nobody asked to record is not worth its memory or disk.
constexpr std::size_t most_bot_moves = 1'000'000;

}  // namespace

LiveGame::LiveGame(std::unique_ptr<Game> saved, std::shared_ptr<SaveSlot> slot)
    : game_(std::move(saved)), slot_(std::move(slot)) {
  game_->release_keys();
}

Events LiveGame::act(Input input) {
  idle_ticks_ = 0;
  const Setup& setup = game_->setup();
  return !setup.bot && setup.rules->uses(input.action) ? game_->apply(input) : Events();
}

Events LiveGame::tick(bool hurry) {
  if (!game_->setup().bot) {
    ++idle_ticks_;
    return game_->tick();
  }
  Events events = pilot_.play(*game_, hurry);
  if (!keep_all_moves_ && game_->moves() > most_bot_moves) game_->stop_recording();
  events += game_->tick();
  return events;
}

bool LiveGame::deserted() {
  if (game_->setup().rules->seconds(idle_ticks_) < 3600) return false;
  idle_ticks_ = 0;
  return true;
}

bool LiveGame::due_to_be_saved(bool playing) {
  const Game& game = *game_;
  if (!resumable()) return false;
  const bool due = playing ? game.setup().rules->seconds(game.ticks() - saved_ticks_) >= 2
                           : game.ticks() != saved_ticks_ || game.moves() != saved_moves_;
  if (due) {
    saved_ticks_ = game.ticks();
    saved_moves_ = game.moves();
  }
  return due;
}

}  // namespace drought
