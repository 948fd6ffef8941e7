#include "game/session/viewer.hpp"

#include <algorithm>

namespace drought {

void Viewer::toggle_pause() {
  paused_ = !paused_ && !finished();
  if (finished()) rewind();
}

void Viewer::rewind() {
  cancel_seek();
  shown_ = Playback(shown_.replay());
}

void Viewer::seek(double seconds_ahead) {
  const auto ticks = static_cast<std::int64_t>(seconds_ahead / game().setup().rules->seconds(1));
  target_ = std::clamp<std::int64_t>(target_.value_or(game().ticks()) + ticks, 0, shown_.length());
  if (*target_ >= game().ticks()) {
    behind_.reset();
  } else if (!behind_ || behind_->game().ticks() > *target_) {
    behind_.emplace(shown_.replay());
  }
}

void Viewer::step_seek() {
  if (!seeker().reached(*target_)) {
    seeker().step();
    return;
  }
  if (behind_) shown_ = std::move(*behind_);
  cancel_seek();
}

double Viewer::seek_progress() {
  return static_cast<double>(seeker().game().ticks()) / std::max<std::int64_t>(*target_, 1);
}

void Viewer::cancel_seek() {
  behind_.reset();
  target_.reset();
}

}  // namespace drought
