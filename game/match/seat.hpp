#pragma once

#include <memory>
#include <variant>

#include "game/bot/pilot.hpp"
#include "game/bot/pilot.hpp"
#include "game/profile/save_slot.hpp"
#include "game/match/playback.hpp"
#include "game/match/drop_guard.hpp"

namespace drought {

/// A lesson's games are never saved, and their randomizer cannot be switched.
enum class Lesson { none, tour, blind };

/// A game that is being played now, by a person or by the bot.
class LiveGame {
 public:
  /// Unless `keep_all_moves`, a very long game of the bot's stops being recorded. A bot that is
  /// given no manner is the survival bot, at a pace of its own.
  LiveGame(const Setup& setup, bool keep_all_moves, Lesson lesson = Lesson::none,
           std::optional<bot::Options> manner = {});
  /// Takes the game from a playback that has finished. Any keys that were down are let go.
  LiveGame(Playback& played, std::shared_ptr<SaveSlot> slot);

  Game& game() { return *game_; }
  const Game& game() const { return *game_; }
  Lesson lesson() const { return lesson_; }
  const std::optional<bot::Options>& manner() const { return manner_; }
  /// Whether it is a person's own, and has begun.
  bool personal() const { return game_->begun() && !game_->setup().bot && lesson_ == Lesson::none; }
  bool resumable() const { return personal() && !game_->over(); }
  /// Only the saver may touch it.
  const std::shared_ptr<SaveSlot>& slot() const { return slot_; }

  /// A person's input, which counts only in their own game and if its rules have the action.
  Events act(Input input, int drop_guard);
  /// In a hurry, the bot leaves no pauses for the eye.
  Events tick(bool hurry);
  /// Goes back to when so many pieces had been placed, and makes it practice. A game that was over
  /// has been filed, so what follows is saved apart from it.
  void take_back(std::int64_t placed, const Handling& handling);
  /// After that, time stands still until the player presses something.
  bool waiting() const { return waiting_; }
  /// Whether a person has made no move for an hour. It says so once, and then counts afresh.
  bool deserted();
  /// Whether it is time to save it: after two seconds of play, and otherwise as soon as it has
  /// changed. It says so once.
  bool due_to_be_saved(bool playing);

 private:
  std::unique_ptr<Game> game_;
  Checkpoints checkpoints_;
  std::shared_ptr<SaveSlot> slot_ = std::make_shared<SaveSlot>();
  bool keep_all_moves_ = true;
  Lesson lesson_ = Lesson::none;
  std::optional<bot::Options> manner_;
  std::variant<Pilot, PacedPilot> pilot_;
  DropGuard guard_;
  bool waiting_ = false;
  std::int64_t idle_ticks_ = 0;
  std::int64_t saved_ticks_ = 0;
  std::size_t saved_moves_ = 0;
};

}  // namespace drought
