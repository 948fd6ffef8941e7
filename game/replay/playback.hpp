#pragma once

#include <filesystem>
#include <memory>

#include "game/play/game.hpp"

namespace drought {

/// Plays a replay through an ordinary Game.
class Playback {
 public:
  explicit Playback(Replay replay);

  /// Goes to a tick. Going back plays again from the start, which takes milliseconds.
  void seek(std::int64_t tick);
  /// Plays one tick, and the moves that follow it. Call it only if not finished().
  Events step();
  bool finished() const { return game_->ticks() == length() || game_->over(); }
  std::int64_t length() const { return replay_.outcome.ticks; }

  Game& game() { return *game_; }
  /// Plays to the end, and throws BadInput unless the game comes out as recorded.
  void verify(std::string_view file);
  /// Gives up the game, to be played on from here.
  std::unique_ptr<Game> release() { return std::move(game_); }

 private:
  void rewind();
  void make_due_moves(Events& events);

  Replay replay_;
  std::unique_ptr<Game> game_;
  std::size_t next_move_ = 0;
  /// Of the moves before the first tick, which reports them with its own.
  Events opening_;
};

/// Reads a replay and verifies it, which leaves it at its end. `name` is the file's in messages.
Playback verified_playback(std::string_view text, std::string_view name);
Playback verified_playback(const std::filesystem::path& file);

}  // namespace drought
