#pragma once

#include "game/platform/background.hpp"
#include "game/work/recorded.hpp"

namespace drought {

/// A recording that the player is looking into: which of its games is shown, and its audit.
class OpenRecording {
 public:
  /// So many pieces come before a drought that is played, to build a stack with.
  static constexpr std::uint64_t run_up = 10;

  explicit OpenRecording(Recorded file)
      : file_(std::make_shared<const Recorded>(std::move(file))) {}

  const Recorded& file() const { return *file_; }
  const std::vector<recordings::Recording::Game>& games() const { return file_->recording.games; }
  bool one_game() const { return file_->recording.one_game(); }

  /// From 1; or 0 for all of them, as always when there is only one.
  std::size_t shown() const { return shown_; }
  void show(std::size_t game);
  /// Whether the pieces are taken to have gone through hold, where the file does not say.
  bool placed() const { return placed_; }
  bool order_unknown() const;
  void set_placed(bool placed);

  /// Of what is shown. It is null until the audit is done, and asking for it begins that.
  const Finding* finding();
  /// Why there will be none.
  const std::string& failure() const { return failure_; }
  /// Call it every frame. Returns whether the audit has just ended.
  bool advance();

  /// Those of the game that is shown, or of the first.
  std::vector<Symbol> pieces() const;
  std::vector<Symbol> pieces_from_before(const Finding::Drought& drought) const;

  /// Among the finding's I droughts.
  std::size_t chosen_drought = 0;

 private:
  std::vector<Symbol> pieces_from(std::size_t game, std::uint64_t start) const;
  void choose_the_worst();

  std::shared_ptr<const Recorded> file_;
  std::size_t shown_ = 0;
  bool placed_ = false;
  std::vector<Finding> findings_;
  std::string failure_;
  Background<std::vector<Finding>> auditing_;
};

}  // namespace drought
