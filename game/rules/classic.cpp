#include "game/rules/classic.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace drought {
namespace {

struct Orientations {
  int count;
  /// The cells are relative to the pivot with y down, as on the cartridge. The spawn orientation
  /// comes first, and the others follow clockwise.
  std::array<Cells, 4> cells;
};

// clang-format off
constexpr std::array<Orientations, piece_kinds> orientations{{
    {2, {{{{{-2, 0}, {-1, 0}, {0, 0}, {1, 0}}}, {{{0, -2}, {0, -1}, {0, 0}, {0, 1}}}}}},    // I
    {4, {{{{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}}, {{{0, -1}, {0, 0}, {-1, 1}, {0, 1}}},        // J
          {{{-1, -1}, {-1, 0}, {0, 0}, {1, 0}}}, {{{0, -1}, {1, -1}, {0, 0}, {0, 1}}}}}},
    {4, {{{{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}}, {{{-1, -1}, {0, -1}, {0, 0}, {0, 1}}},      // L
          {{{1, -1}, {-1, 0}, {0, 0}, {1, 0}}}, {{{0, -1}, {0, 0}, {0, 1}, {1, 1}}}}}},
    {1, {{{{{-1, 0}, {0, 0}, {-1, 1}, {0, 1}}}}}},                                          // O
    {2, {{{{{0, 0}, {1, 0}, {-1, 1}, {0, 1}}}, {{{0, -1}, {0, 0}, {1, 0}, {1, 1}}}}}},      // S
    {4, {{{{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}}, {{{0, -1}, {-1, 0}, {0, 0}, {0, 1}}},        // T
          {{{-1, 0}, {0, 0}, {1, 0}, {0, -1}}}, {{{0, -1}, {0, 0}, {1, 0}, {0, 1}}}}}},
    {2, {{{{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}}, {{{1, -1}, {0, 0}, {1, 0}, {0, 1}}}}}},      // Z
}};
// clang-format on

constexpr int das_full = 16;
constexpr int das_after_shift = 10;
constexpr int wipe_steps = Well::width / 2;
/// In this many last frames of the entry delay, the score changes and the next piece is fetched.
constexpr int entry_tail = 5;

int entry_delay(const ClassicPose& pose) {
  const int row_from_top = Well::visible - 1 - pose.pivot.y;
  return 18 - 2 * (std::max(0, row_from_top - 2) / 4);
}

}  // namespace

int frames_per_row(std::int64_t level) {
  constexpr std::array frames{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3};
  if (level < std::ssize(frames)) return frames[level];
  return level < 29 ? 2 : 1;
}

int first_level_rise(int start_level) {
  return std::min({10 * start_level + 10, std::max(100, 10 * start_level - 50), 200});
}

std::int64_t with_soft_drop(std::int64_t score, int points, int revision) {
  int coded = static_cast<int>(score / 10 % 10 * 16 + score % 10) + points;
  if (coded % 16 > 9) coded += 6;
  if (coded / 16 > 9 && revision > 1) coded -= coded % 16;
  return score / 100 * 100 + coded / 16 * 10 + coded % 16;
}

Cells ClassicPose::cells() const {
  const Orientations& own = orientations[index_of(piece)];
  Cells cells = own.cells[turns % own.count];
  for (Cell& cell : cells) cell = pivot + Cell{cell.x, -cell.y};
  return cells;
}

void ClassicRules::on_input(Input input) {
  down_[static_cast<int>(input.action)] = input.pressed;
  if (input.pressed) pressed_.set(static_cast<int>(input.action));
}

void ClassicRules::on_tick() {
  frame_counter_ = (frame_counter_ + 1) % 4;
  switch (phase_) {
    case Phase::falling:
      ++fall_timer_;
      shift();
      turn();
      drop();
      break;
    case Phase::locking: lock(); break;
    case Phase::settling:
      if (--wait_ > 0) break;
      phase_ = field().wiping.any() ? Phase::wiping : Phase::entering;
      wait_ = entry_tail;
      break;
    case Phase::wiping: wipe(); break;
    case Phase::entering:
      if (--wait_ == entry_tail - 1) score();
      if (wait_ == 0) raise_garbage_after(last_lock_);
      if (wait_ == 0 && !over()) spawn();
  }
  pressed_.reset();
}

void ClassicRules::spawn() {
  const std::optional<Piece> piece = take_piece();
  if (!piece) {
    end(Ending::out_of_pieces);
    return;
  }
  pose_ = {*piece};  // It may overlap the stack, and still slide free.
  state().active = {pose_.piece, pose_.cells()};
  phase_ = Phase::falling;
  fall_timer_ = soft_drop_count_ = 0;
}

bool ClassicRules::try_pose(const ClassicPose& pose) {
  if (!field().well.fits(pose.cells())) return false;
  pose_ = pose;
  state().active = {pose.piece, pose.cells()};
  return true;
}

void ClassicRules::shift() {
  if (held(Action::soft_drop) || !(held(Action::left) || held(Action::right))) return;
  if (pressed(Action::left) || pressed(Action::right)) {
    das_ = 0;
  } else if (++das_ >= das_full) {
    das_ = das_after_shift;
  } else {
    return;
  }
  if (try_pose({pose_.piece, pose_.turns, pose_.pivot + Cell{held(Action::right) ? 1 : -1, 0}})) {
    events().shifted = true;
  } else {
    das_ = das_full;
  }
}

void ClassicRules::turn() {
  if (!pressed(Action::rotate_right) && !pressed(Action::rotate_left)) return;
  const int turns = (pose_.turns + (pressed(Action::rotate_right) ? 1 : 3)) % 4;
  if (try_pose({pose_.piece, turns, pose_.pivot})) events().turned = true;
}

bool ClassicRules::soft_drop_due() {
  const bool sideways = held(Action::left) || held(Action::right);
  if (soft_drop_count_ == 0) {
    if (!sideways && pressed(Action::soft_drop) && !pressed(Action::hard_drop))
      soft_drop_count_ = 1;
    return false;
  }
  if (sideways || !held(Action::soft_drop) || held(Action::hard_drop)) {
    soft_drop_count_ = soft_drop_steps_ = 0;
    return false;
  }
  if (++soft_drop_count_ < 3) return false;
  soft_drop_count_ = 1;
  ++soft_drop_steps_;
  return true;
}

void ClassicRules::drop() {
  if (pressed(Action::soft_drop)) opening_pause_ = 0;
  if (opening_pause_ > 0) {
    --opening_pause_;
    return;
  }
  if (!soft_drop_due() && fall_timer_ < frames_per_row(field().level)) return;
  fall_timer_ = 0;
  if (!try_pose({pose_.piece, pose_.turns, pose_.pivot + Cell{0, -1}})) phase_ = Phase::locking;
}

void ClassicRules::lock() {
  const bool fits = field().well.fits(pose_.cells());
  if (!fits) top_out(Ending::block_out);
  if (over()) return;
  // Where a top-out is forgiven, the piece goes with the stack. Before revision 3 it hung at the
  // top of the empty well, in the way of the next.
  const bool stays = fits || revision_ < 3;
  for (const Cell cell : pose_.cells()) {
    if (stays && cell.y < Well::visible) state().well.fill(cell, block_of(pose_.piece));
  }
  state().wiping = field().well.full_rows();
  last_lock_ = {*std::exchange(state().active, std::nullopt), field().wiping};
  report(last_lock_);
  phase_ = Phase::settling;
  wait_ = entry_delay(pose_) - entry_tail - 1;
}

void ClassicRules::wipe() {
  if (frame_counter_ != 1 || ++state().wiped < wipe_steps) return;
  score();
  phase_ = Phase::entering;
}

void ClassicRules::score() {
  const auto lines = static_cast<int>(field().wiping.count());
  assert(field().wiping == field().well.full_rows() && lines <= 4);
  clear_lines(std::exchange(state().wiping, {}), first_level_rise(options().level));
  state().wiped = 0;
  const int dropped = std::max(0, std::exchange(soft_drop_steps_, 0) - 1);
  state().score = with_soft_drop(field().score, dropped, revision_);
  state().score += classic_points[lines] * (field().level + 1);
}

}  // namespace drought
