#pragma once

#include "game/match/playback.hpp"

namespace drought {

/// A replay that is being watched, from its start.
class Viewer {
 public:
  /// Its randomizers must be ready, as they are once it has been played or verified.
  explicit Viewer(Replay replay) : shown_(std::move(replay)) {}

  Game& game() { return shown_.game(); }
  const Replay& replay() const { return shown_.replay(); }
  bool paused() const { return paused_; }
  bool finished() const { return shown_.finished(); }
  bool stands_still() const { return paused_ || finished(); }
  bool running() const { return seeking() || !stands_still(); }
  /// From 0 to 1.
  double position() const { return shown_.position(); }

  Events tick() { return shown_.step(); }
  void pause() { paused_ = true; }
  /// At the end, it plays again.
  void toggle_pause();

  // A seek may have far to play, so it is done a step at a time.
  void rewind();
  void seek(Moment moment);
  void seek(double seconds_ahead);
  /// To the start of a piece, so many on from this one. It pauses.
  void seek_piece(int pieces_ahead);
  bool seeking() const { return target_.has_value(); }
  void step_seek();
  /// From 0 to 1.
  double seek_progress();
  void cancel_seek();

 private:
  Playback& seeker() { return behind_ ? *behind_ : shown_; }
  /// Where it stands by this measure, or else where it is bound.
  std::int64_t place(Moment::By by);

  Playback shown_;
  /// Catches up out of sight, and then takes the place of the one shown.
  std::optional<Playback> behind_;
  std::optional<Moment> target_;
  bool paused_ = false;
};

}  // namespace drought
