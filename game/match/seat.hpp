#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "game/bot/pilot.hpp"
#include "game/match/drop_guard.hpp"
#include "game/match/playback.hpp"

namespace drought {

/// A game and whoever plays it: a person or, if its setup says so, the bot. In versus, the seat
/// also has the bot that plays the other well.
class Seat {
 public:
  /// Unless `keep_all_moves` is set, a very long game of the bot's stops being recorded.
  explicit Seat(const Setup& setup, bot::Options bot = {}, bool keep_all_moves = true);
  /// Takes over the game of a playback that has finished. Any keys that were down are let go.
  explicit Seat(Playback& played);

  Game& game() { return *game_; }
  const Game& game() const { return *game_; }
  bool is_bot() const { return game_->setup().bot; }

  /// Passes on a person's input, unless the rules lack that action or the drop guard refuses it.
  void act(Input input, int drop_guard);
  /// In a hurry, the bot leaves no pauses for the eye.
  void tick(bool hurry);
  /// Returns what has happened since the last call.
  Events take_events() { return std::exchange(events_, {}); }

  /// Goes back to when `placed` pieces had been placed, and makes the game practice.
  void take_back(std::int64_t placed, const Handling& handling);
  /// Returns true after take_back(), while time stands still until the player presses something.
  bool waiting() const { return waiting_; }
  /// Returns true, once, when a person has made no move for an hour.
  bool deserted();

 private:
  void seat_opponent();

  std::unique_ptr<Game> game_;
  Checkpoints checkpoints_;
  bot::Pilot pilot_;
  std::optional<bot::Pilot> opponent_;
  bool keep_all_moves_ = true;
  DropGuard guard_;
  Events events_;
  bool waiting_ = false;
  std::int64_t idle_ticks_ = 0;
};

}  // namespace drought
