#include "game/match/replay_player.hpp"

#include <algorithm>

#include "game/match/frame_budget.hpp"

namespace drought {

std::optional<Events> ReplayPlayer::advance(double seconds) {
  FrameBudget budget(seconds);
  Events events;
  if (seeking()) {
    while (seeking() && !budget.used_up()) step_seek();
    return events;
  }
  const std::int64_t due = stands_still() ? 0 : clock_.ticks_due(seconds, game().rule_set());
  for (std::int64_t tick = 0; tick < due && !finished() && !budget.used_up(); ++tick)
    events += shown_.step();
  return due > 0 ? std::optional(events) : std::nullopt;
}

void ReplayPlayer::toggle_pause() {
  paused_ = !paused_ && !finished();
  if (finished()) rewind();
}

void ReplayPlayer::rewind() {
  cancel_seek();
  shown_ = Playback(replay(), shown_.checkpoints(), {});
}

void ReplayPlayer::seek(Moment moment) {
  target_ = moment;
  behind_.reset();
  if (moment.has_come(game())) behind_.emplace(replay(), shown_.checkpoints(), moment);
}

std::int64_t ReplayPlayer::place(Moment::By by) {
  return target_ && target_->by == by ? target_->count : Moment{by}.reading(game());
}

void ReplayPlayer::seek(double seconds_ahead) {
  const auto ticks = static_cast<std::int64_t>(seconds_ahead / game().setup().rules->seconds(1));
  seek({Moment::By::ticks,
        std::clamp<std::int64_t>(place(Moment::By::ticks) + ticks, 0, shown_.length())});
}

void ReplayPlayer::seek_piece(int pieces_ahead) {
  pause();
  const bool past_the_last = game().over() && !game().field().active && !seeking();
  const std::int64_t from = past_the_last ? game().field().locked : place(Moment::By::placed);
  seek({Moment::By::placed, std::max<std::int64_t>(0, from + pieces_ahead)});
}

void ReplayPlayer::step_seek() {
  if (!seeker().reached(*target_)) {
    seeker().nudge();
    return;
  }
  if (behind_) shown_ = std::move(*behind_);
  cancel_seek();
}

double ReplayPlayer::seek_progress() {
  return static_cast<double>(target_->reading(seeker().game())) /
         std::max<std::int64_t>(target_->count, 1);
}

void ReplayPlayer::cancel_seek() {
  behind_.reset();
  target_.reset();
}

}  // namespace drought
