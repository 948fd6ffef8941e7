#include "game/match/seat.hpp"

#include <cassert>

#include "game/match/practice.hpp"

namespace drought {
namespace {

/// Past this many moves, a bot's game that nobody asked to record is not worth its memory or disk.
constexpr std::size_t most_bot_moves = 1'000'000;

}  // namespace

Seat::Seat(const Setup& setup, bot::Options bot, bool keep_all_moves)
    : game_(std::make_unique<Game>(setup)), pilot_(bot), keep_all_moves_(keep_all_moves) {
  seat_opponent();
  // Two bots in versus play at one level, so that only their randomizers differ.
  if (opponent_) pilot_ = bot::Pilot(bot::opponent_at(setup.mode->variant, ~setup.seed));
}

Seat::Seat(Playback& played) : game_(played.release()), checkpoints_(played.checkpoints()) {
  game_->release_keys();
  seat_opponent();
}

void Seat::seat_opponent() {
  if (game_->opponent())
    opponent_.emplace(
        bot::opponent_at(game_->mode().variant, game_->setup().seed + game_->moves()));
}

void Seat::act(Input input, int drop_guard) {
  idle_ticks_ = 0;
  if (is_bot() || !game_->rule_set().uses(input.action) || (waiting_ && !input.pressed)) return;
  if (!guard_.admits(input, game_->ticks(), drop_guard)) return;
  waiting_ = false;
  const Events events = game_->apply(input);
  if (!events.locks.empty() && input.action != Action::hard_drop)
    guard_.locked_by_itself(game_->ticks());
  events_ += events;
  checkpoints_.note(*game_);
}

void Seat::tick(bool hurry) {
  if (opponent_ && !waiting_)
    events_ += opponent_->play(*game_->opponent(), hurry).for_the_opponent();
  if (is_bot()) {
    events_ += pilot_.play(*game_, hurry);
    if (!keep_all_moves_ && game_->moves() > most_bot_moves) game_->stop_recording();
    events_ += game_->tick();
    return;
  }
  ++idle_ticks_;
  if (waiting_) return;
  const Events events = game_->tick();
  if (!events.locks.empty()) guard_.locked_by_itself(game_->ticks());
  events_ += events;
  checkpoints_.note(*game_);
}

void Seat::take_back(std::int64_t placed, const Handling& handling) {
  assert(game_->recorded() && placed >= 0 && placed <= game_->field().locked);
  game_ = taken_back(*game_, placed, checkpoints_);
  game_->set_handling(handling);
  seat_opponent();
  guard_ = {};
  events_ = {};
  waiting_ = true;
}

bool Seat::deserted() {
  if (game_->rule_set().seconds(idle_ticks_) < 3600) return false;
  idle_ticks_ = 0;
  return true;
}

}  // namespace drought
