#include "game/match/seat.hpp"

#include "game/match/practice.hpp"

namespace drought {
namespace {

/// Past this, a bot's game that nobody asked to record is not worth its memory or disk.
constexpr std::size_t most_bot_moves = 1'000'000;

}  // namespace

LiveGame::LiveGame(const Setup& setup, bool keep_all_moves, Lesson lesson,
                   std::optional<bot::Options> manner)
    : game_(std::make_unique<Game>(setup)),
      keep_all_moves_(keep_all_moves),
      lesson_(lesson),
      manner_(manner) {
  if (setup.bot && manner) pilot_ = PacedPilot(*manner);
}

LiveGame::LiveGame(Playback& played, std::shared_ptr<SaveSlot> slot)
    : game_(played.release()), checkpoints_(played.checkpoints()), slot_(std::move(slot)) {
  game_->release_keys();
}

Events LiveGame::act(Input input, int drop_guard) {
  idle_ticks_ = 0;
  const Setup& setup = game_->setup();
  if (setup.bot || !setup.rules->uses(input.action) || (waiting_ && !input.pressed)) return {};
  if (!guard_.admits(input, game_->ticks(), drop_guard)) return {};
  waiting_ = false;
  Events events = game_->apply(input);
  if (!events.locks.empty() && input.action != Action::hard_drop)
    guard_.locked_by_itself(game_->ticks());
  checkpoints_.note(*game_);
  return events;
}

void LiveGame::take_back(std::int64_t placed, const Handling& handling) {
  if (game_->over()) slot_ = std::make_shared<SaveSlot>();
  game_ = taken_back(*game_, placed, checkpoints_);
  game_->set_handling(handling);
  guard_ = {};
  waiting_ = true;
}

Events LiveGame::tick(bool hurry) {
  if (!game_->setup().bot) {
    ++idle_ticks_;
    if (waiting_) return {};
    Events events = game_->tick();
    if (!events.locks.empty()) guard_.locked_by_itself(game_->ticks());
    checkpoints_.note(*game_);
    return events;
  }
  Events events = std::visit([&](auto& pilot) { return pilot.play(*game_, hurry); }, pilot_);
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
  const bool due = playing && !waiting_
                       ? game.setup().rules->seconds(game.ticks() - saved_ticks_) >= 2
                       : game.ticks() != saved_ticks_ || game.moves() != saved_moves_;
  if (due) {
    saved_ticks_ = game.ticks();
    saved_moves_ = game.moves();
  }
  return due;
}

}  // namespace drought
