#pragma once

#include "game/replay/playback.hpp"

namespace drought {

/// A replay that is being watched, from its start.
class Viewer {
 public:
  /// Its randomizers must be ready, as they are once it has been played or verified.
  explicit Viewer(Replay replay) : shown_(std::move(replay)) {}

  Game& game() { return shown_.game(); }
  bool paused() const { return paused_; }
  bool finished() const { return shown_.finished(); }
  bool running() const { return seeking() || (!paused_ && !finished()); }
  /// From 0 to 1.
  double position() const { return shown_.position(); }

  Events tick() { return shown_.step(); }
  /// At the end, it plays again.
  void toggle_pause();

  // Going back means playing again from the start, so a seek is done a step at a time.
  void rewind();
  void seek(double seconds_ahead);
  bool seeking() const { return target_.has_value(); }
  void step_seek();
  /// From 0 to 1.
  double seek_progress();
  void cancel_seek();

 private:
  Playback& seeker() { return behind_ ? *behind_ : shown_; }

  Playback shown_;
  /// Catches up out of sight, and then takes the place of the one shown.
  std::optional<Playback> behind_;
  std::optional<std::int64_t> target_;
  bool paused_ = false;
};

}  // namespace drought
