#pragma once

#include "game/bot/move_picker.hpp"

namespace drought::bot {

/// A ClassicPilot steers one piece after another under classic rules, within a person's limits.
class ClassicPilot {
 public:
  explicit ClassicPilot(const Options& options) : options_(options) {}

  /// Call this once for each piece. Returns its move, or nothing if it has none. `picker` chooses
  /// wherever the classic bot's own search does not apply.
  std::optional<Choice> plan(Controls& game, MovePicker& picker);
  /// Call this before each tick in which a piece is falling. If the piece is `due`, the pilot holds
  /// Down whenever it has nothing else to do.
  Events steer(Controls& game, bool due);

 private:
  Events set_down(Controls& game, bool pressed);
  /// Returns how many rows gravity has taken the piece down before a frame.
  int rows_before(int frame) const;

  Options options_;
  std::optional<Timing> timing_;
  Falling start_;
  std::vector<FrameTap> taps_;
  std::size_t next_ = 0;
  /// This is the piece's frame, as it would be if gravity alone had brought it so far.
  int frame_ = 0;
  /// The hands are free for another tap from this tick of the game on.
  std::int64_t free_at_ = 0;
  bool down_ = false;
  /// While Down is held on the way to a tuck, this is the row at which to let go.
  int tuck_row_ = 0;
};

}  // namespace drought::bot
