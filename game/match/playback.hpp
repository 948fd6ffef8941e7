#pragma once

#include <memory>

#include "game/match/checkpoints.hpp"

namespace drought {

/// Plays a replay through an ordinary Game.
class Playback {
 public:
  explicit Playback(Replay replay) : Playback(std::move(replay), {}, {}) {}
  /// Starts at or before a moment, from the nearest of these checkpoints of the same game.
  Playback(Replay replay, Checkpoints checkpoints, Moment moment);

  /// Plays one tick, and the moves that follow it. If they are very many, the rest take further
  /// steps, so no step takes long. Call it only if not finished().
  Events step();
  /// Makes one move if any is due, and otherwise plays one tick.
  Events nudge();
  bool finished() const { return !move_due() && (game_->ticks() >= length() || game_->over()); }
  /// A tick is reached with the last of its moves, and a piece as soon as it appears.
  bool reached(Moment moment) const {
    return finished() ||
           (moment.has_come(*game_) && (moment.by != Moment::By::ticks || !move_due()));
  }
  std::int64_t length() const { return replay_.outcome.ticks; }
  /// Returns how much of the replay has played, from 0 to 1.
  double position() const;

  const Replay& replay() const { return replay_; }
  const Checkpoints& checkpoints() const { return checkpoints_; }
  Game& game() { return *game_; }
  bool has_moves_left() const { return next_move_ < replay_.moves.size(); }
  std::size_t moves_made() const { return next_move_; }
  /// Gives up the game, to be played on from here.
  std::unique_ptr<Game> release() { return std::move(game_); }

 private:
  bool move_due() const {
    return has_moves_left() && replay_.moves[next_move_].tick == game_->ticks();
  }
  Events make_move();
  void quit_at_the_end();

  Replay replay_;
  Checkpoints checkpoints_;
  std::unique_ptr<Game> game_;
  std::size_t next_move_ = 0;
};

}  // namespace drought
