#pragma once

#include <filesystem>
#include <memory>

#include "game/play/pilot.hpp"

namespace drought {

/// A game that is being played now, by a person or by the bot.
class LiveGame {
 public:
  /// Unless `keep_all_moves`, a very long game of the bot's stops being recorded.
  LiveGame(const Setup& setup, bool keep_all_moves)
      : game_(std::make_unique<Game>(setup)), keep_all_moves_(keep_all_moves) {}
  LiveGame(std::unique_ptr<Game> saved, std::filesystem::path file)
      : game_(std::move(saved)), resumed_from_(std::move(file)) {}

  Game& game() { return *game_; }
  /// Empty for a new game.
  const std::filesystem::path& resumed_from() const { return resumed_from_; }

  /// A person's input, which counts only in their own game and if its rules have the action.
  Events act(Input input);
  /// In a hurry, the bot leaves no pauses for the eye.
  Events tick(bool hurry);
  /// Whether a person has made no move for an hour. It says so once, and then counts afresh.
  bool deserted();

 private:
  std::unique_ptr<Game> game_;
  std::filesystem::path resumed_from_;
  bool keep_all_moves_ = true;
  Pilot pilot_;
  std::int64_t idle_ticks_ = 0;
};

}  // namespace drought
