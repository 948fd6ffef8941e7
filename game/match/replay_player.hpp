#pragma once

#include "game/match/playback.hpp"
#include "game/match/tick_clock.hpp"

namespace drought {

/// Plays a replay in real time from its start, and can pause and seek.
class ReplayPlayer {
 public:
  /// The replay's randomizers must be ready, as they are once it has been played or verified.
  explicit ReplayPlayer(Replay replay) : shown_(std::move(replay)) {}

  Game& game() { return shown_.game(); }
  const Replay& replay() const { return shown_.replay(); }
  TickClock& clock() { return clock_; }
  bool paused() const { return paused_; }
  bool finished() const { return shown_.finished(); }
  bool stands_still() const { return paused_ || finished(); }
  bool running() const { return seeking() || !stands_still(); }
  /// Returns how much of the replay has played, from 0 to 1.
  double position() const { return shown_.position(); }

  /// Lets real time pass, or goes on with a seek. Returns nothing if nothing has moved.
  std::optional<Events> advance(double seconds);
  void pause() { paused_ = true; }
  /// At the end of the replay, this plays it again.
  void toggle_pause();
  void rewind();

  // A seek may have far to play, so advance() does it a little at a time.
  void seek(Moment moment);
  void seek(double seconds_ahead);
  /// Pauses, and seeks to the start of the piece that is so many on from the present one.
  void seek_piece(int pieces_ahead);
  bool seeking() const { return target_.has_value(); }
  /// Returns how much of the seek is done, from 0 to 1.
  double seek_progress();
  void cancel_seek();

 private:
  Playback& seeker() { return behind_ ? *behind_ : shown_; }
  void step_seek();
  /// Returns where a seek by this measure is going, or else where the replay stands.
  std::int64_t place(Moment::By by);

  Playback shown_;
  /// For a seek backwards, this catches up out of sight, and then takes the place of `shown_`.
  std::optional<Playback> behind_;
  std::optional<Moment> target_;
  TickClock clock_;
  bool paused_ = false;
};

}  // namespace drought
