#include "game/bot/classic_pilot.hpp"

#include <utility>

#include "game/bot/decision.hpp"
#include "game/bot/situation.hpp"

namespace drought::bot {

namespace {

/// A pilot that takes up a saved game may find its piece anywhere.
ClassicPose pose_of(const Placed& falling) {
  for (int turns = 0;; ++turns) {
    const Cells cells = ClassicPose{falling.piece, turns, {}}.cells();
    const Cell pivot{falling.cells[0].x - cells[0].x, falling.cells[0].y - cells[0].y};
    if (shifted(cells, pivot) == falling.cells) return {falling.piece, turns, pivot};
  }
}

}  // namespace

std::optional<Choice> ClassicPilot::plan(Controls& game, MovePicker& picker) {
  const Playfield& field = game.rules().field();
  const Piece piece = field.active->piece;
  timing_.emplace(options_.limits, field.level);
  const bool first = field.locked == 0 && game.ticks() < opening_frames;
  start_ = spawned(piece, *timing_, first);
  start_.pose = pose_of(*field.active);
  // The first piece appears only with the first tick or key, so the pilot may have missed a frame.
  if (first) start_.frame = static_cast<int>(game.ticks());
  start_.next_tap =
      start_.frame + static_cast<int>(std::max<std::int64_t>(0, free_at_ - game.ticks()));
  frame_ = start_.frame;
  next_ = 0;
  taps_.clear();

  Sight sight{{board_of(field.well, valued_height)}, game.previews()};
  sight.pieces.insert(sight.pieces.begin(), piece);
  ClassicReach reach(sight.position.board, piece, *timing_);
  // The value network knows nothing of garbage, and its search needs a preview.
  if (options_.style == Style::survive || game.mode().has_garbage() || sight.pieces.size() == 1) {
    const Landings landings = reach.landings(start_);
    const std::optional<Choice> choice =
        picker.pick(game, [&](const Choice& one) { return landings.has(one.move); });
    if (choice) taps_ = reach.taps_to(start_, choice->move);
    return choice;
  }
  if (!options_.ignores_odds) std::tie(sight.of_newest, sight.of_unseen) = game.odds();
  Decision decision(terms_of(situation_of(game.rules(), true), options_.limits), sight, *timing_,
                    start_);
  const std::optional<Choice> choice = decision.best();
  if (!choice) return std::nullopt;
  taps_ = reach.taps_to(start_, *decision.opening());
  for (const FrameTap& tap : reach.taps_to(*decision.opening(), choice->move)) taps_.push_back(tap);
  return choice;
}

int ClassicPilot::rows_before(int frame) const {
  return frame > start_.next_drop ? 1 + (frame - start_.next_drop - 1) / timing_->frames_per_row()
                                  : 0;
}

Events ClassicPilot::set_down(Controls& game, bool pressed) {
  if (std::exchange(down_, pressed) == pressed) return {};
  return game.apply({Action::soft_drop, pressed});
}

Events ClassicPilot::steer(Controls& game, bool due) {
  const int row = corner(game.rules().field().active->cells).y;
  const bool has_taps = next_ < taps_.size();
  Events events;
  if (frame_ == start_.frame) events += set_down(game, false);
  if (down_ && has_taps) {
    if (row > tuck_row_) return events;
    // Each drop restarts gravity's timer, so the piece is now as if it had fallen here by itself.
    events += set_down(game, false);
    frame_ = taps_[next_].frame;
  }
  if (has_taps && taps_[next_].frame == frame_) {
    const FrameTap& tap = taps_[next_++];
    if (tap.shift != 0) events += game.tap(tap.shift < 0 ? Action::left : Action::right);
    if (tap.turn != 0)
      events += game.tap(tap.turn < 0 ? Action::rotate_left : Action::rotate_right);
    free_at_ = game.ticks() + timing_->next_tap(frame_) - frame_;
  } else if (due && frame_ > timing_->reaction_frames() && game.ticks() >= free_at_) {
    tuck_row_ = has_taps ? row - rows_before(taps_[next_].frame) + rows_before(frame_) : -1;
    if (tuck_row_ < row - 1 || !has_taps) events += set_down(game, true);
  }
  ++frame_;
  return events;
}

}  // namespace drought::bot
