#pragma once

#include <memory>

#include "game/play/pilot.hpp"
#include "game/profile/save_slot.hpp"

namespace drought {

/// A game that is being played now, by a person or by the bot.
class LiveGame {
 public:
  /// Unless `keep_all_moves`, a very long game of the bot's stops being recorded.
  LiveGame(const Setup& setup, bool keep_all_moves)
      : game_(std::make_unique<Game>(setup)), keep_all_moves_(keep_all_moves) {}
  /// Any keys that were down as it was saved are let go.
  LiveGame(std::unique_ptr<Game> saved, std::shared_ptr<SaveSlot> slot);

  Game& game() { return *game_; }
  const Game& game() const { return *game_; }
  /// Whether it is a person's, and has begun but not ended.
  bool resumable() const { return game_->begun() && !game_->over() && !game_->setup().bot; }
  /// Only the saver may touch it.
  const std::shared_ptr<SaveSlot>& slot() const { return slot_; }

  /// A person's input, which counts only in their own game and if its rules have the action.
  Events act(Input input);
  /// In a hurry, the bot leaves no pauses for the eye.
  Events tick(bool hurry);
  /// Whether a person has made no move for an hour. It says so once, and then counts afresh.
  bool deserted();
  /// Whether it is time to save it: after two seconds of play, and otherwise as soon as it has
  /// changed. It says so once.
  bool due_to_be_saved(bool playing);

 private:
  std::unique_ptr<Game> game_;
  std::shared_ptr<SaveSlot> slot_ = std::make_shared<SaveSlot>();
  bool keep_all_moves_ = true;
  Pilot pilot_;
  std::int64_t idle_ticks_ = 0;
  std::int64_t saved_ticks_ = 0;
  std::size_t saved_moves_ = 0;
};

}  // namespace drought
