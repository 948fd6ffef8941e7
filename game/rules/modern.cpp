#include "game/rules/modern.hpp"

#include <cassert>
#include <cstdlib>
#include <utility>

namespace drought {
namespace {

constexpr std::int64_t one_row = 1 << 24;

/// Returns the fraction of a row that a piece falls in a tick. A row takes (0.8 - 0.007 (level -
/// 1)) ^ (level - 1) seconds, and at most 20 rows fall in a tick.
std::int64_t gravity(std::int64_t level) {
  static constexpr auto table = [] {
    std::array<std::int64_t, 19> speeds{};
    for (int above_first = 0; above_first < std::ssize(speeds); ++above_first) {
      double ticks = 60;
      for (int i = 0; i < above_first; ++i) ticks *= 0.8 - 0.007 * above_first;
      speeds[above_first] = std::min(20 * one_row, static_cast<std::int64_t>(one_row / ticks) + 1);
    }
    return speeds;
  }();
  return table[std::clamp<std::int64_t>(level, 1, table.size()) - 1];
}

}  // namespace

double ModernRules::rows_per_tick(std::int64_t level) {
  return static_cast<double>(gravity(level)) / one_row;
}

void ModernRules::on_input(Input input) {
  if (input.action == Action::left || input.action == Action::right) {
    const int direction = input.action == Action::left ? -1 : 1;
    if (input.pressed) {
      auto_shift_.press(direction);
      shift(direction);
    } else {
      auto_shift_.release(direction, handling_);
    }
    return;
  }
  if (input.action == Action::soft_drop) soft_dropping_ = input.pressed;
  if (!input.pressed) return;
  switch (input.action) {
    case Action::soft_drop:  // Even a tap between two ticks must be felt.
      fall(handling_.soft_drop == Handling::instant ? Well::height : 1, 1);
      falling_.fraction = 0;
      break;
    case Action::hard_drop: lock(fall(Well::height, 2)); break;
    case Action::rotate_right: turn(1); break;
    case Action::rotate_180: turn(2); break;
    case Action::rotate_left: turn(3); break;
    default: hold();
  }
}

void ModernRules::on_tick() {
  shift(auto_shift_.tick(handling_));
  if (over()) return;
  apply_gravity();
  const bool rests = resting();
  if (rests) falling_.fraction = 0;
  run_lock_delay(rests);
}

/// When a recorded sequence runs out, the held piece is the last.
void ModernRules::spawn_next() {
  std::optional<Piece> piece = take_piece();
  if (!piece) piece = std::exchange(state().held, std::nullopt);
  if (piece) {
    spawn(*piece);
  } else {
    end(Ending::out_of_pieces);
  }
}

void ModernRules::spawn(Piece piece) {
  state().lock_percent = 0;
  falling_ = {srs::spawn_pose(piece)};
  auto_shift_.cut(handling_.das_cut);
  soft_dropping_ = soft_dropping_ && handling_.carry_soft_drop;
  if (!fits({0, 0})) top_out(Ending::block_out);
  move_to(falling_.pose.moved({0, !over() && !resting() ? -1 : 0}));
}

void ModernRules::move_to(const srs::Pose& pose) {
  falling_.pose = pose;
  falling_.last_move_turned = false;
  state().active = {pose.piece, pose.cells()};
  if (const int row = corner(pose.cells()).y; row < falling_.lowest_row) {
    falling_.lowest_row = row;
    falling_.resets = lock_resets;
    falling_.rested = 0;
    falling_.delay_restarted = true;
  }
  if (resting()) falling_.touched_down = true;
}

void ModernRules::steer_to(const srs::Pose& pose, bool by_turn, bool far_kick) {
  // Being kicked upwards is as good as a touchdown, or a piece could climb for ever.
  if (pose.box.y > falling_.pose.box.y) falling_.touched_down = true;
  if (falling_.touched_down && falling_.resets > 0) {
    --falling_.resets;
    falling_.rested = 0;
    falling_.delay_restarted = true;
  }
  move_to(pose);
  falling_.last_move_turned = by_turn;
  falling_.far_kick = far_kick;
  assert(falling_.resets >= 0 && falling_.resets <= lock_resets);
  if (falling_.resets == 0 && resting()) lock();
}

void ModernRules::shift(int columns) {
  const int direction = columns < 0 ? -1 : 1;
  int moved = 0;
  while (moved != columns && fits({moved + direction, 0})) moved += direction;
  if (moved == 0) return;
  events().shifted = true;
  steer_to(falling_.pose.moved({moved, 0}), false, false);
}

void ModernRules::turn(int quarters) {
  const auto turned = srs::turn(field().well, falling_.pose, quarters);
  if (!turned || (falling_.resets == 0 && turned->pose.box.y > falling_.pose.box.y)) return;
  events().turned = true;
  auto_shift_.cut(handling_.das_cut);
  steer_to(turned->pose, true, quarters != 2 && turned->kick == 4);
}

void ModernRules::hold() {
  if (field().hold_used) return;
  const std::optional<Piece> incoming = field().held ? field().held : take_piece();
  if (!incoming) return;
  state().held = falling_.pose.piece;
  state().hold_used = true;
  events().held = true;
  spawn(*incoming);
}

int ModernRules::fall(std::int64_t rows, int points_per_row) {
  int fallen = 0;
  while (fallen < rows && fits({0, -fallen - 1})) ++fallen;
  if (fallen > 0) move_to(falling_.pose.moved({0, -fallen}));
  state().score += fallen * points_per_row;
  return fallen;
}

void ModernRules::apply_gravity() {
  std::int64_t speed = gravity(field().level);
  if (soft_dropping_) {
    speed = handling_.soft_drop == Handling::instant ? Well::height * one_row
                                                     : speed * handling_.soft_drop;
  }
  falling_.fraction += speed;
  fall(falling_.fraction / one_row, soft_dropping_ ? 1 : 0);
  falling_.fraction %= one_row;
}

void ModernRules::run_lock_delay(bool rests) {
  const bool restarted = std::exchange(falling_.delay_restarted, false);
  if (rests && !restarted) ++falling_.rested;
  state().lock_percent = 100 * falling_.rested / lock_delay;
  if (rests && (falling_.rested >= lock_delay || falling_.resets == 0)) {
    lock();
    falling_.delay_restarted = false;  // The tick of the new piece's spawn is already over.
  }
}

void ModernRules::lock(int dropped) {
  Well& well = state().well;
  assert(well.fits(field().active->cells) && resting());
  Lock locked{.placed = *field().active, .dropped = dropped};
  if (falling_.last_move_turned) locked.spin = srs::spin_of(well, falling_.pose, falling_.far_kick);
  for (const Cell cell : locked.placed.cells) well.fill(cell, block_of(locked.placed.piece));
  locked.rows = well.full_rows();
  locked.perfect = well.filled_cells() == Well::width * locked.lines();

  state().score += scoring_.award(locked, field().level);
  report(locked);
  clear_lines(locked.rows, 10);
  assert(locked.lines() <= 4 && well.full_rows().none());
  state().hold_used = false;
  if (corner(locked.placed.cells).y >= Well::visible) top_out(Ending::lock_out);
  state().active.reset();
  if (!over()) raise_garbage_after(locked);
  if (!over()) spawn_next();
}

}  // namespace drought
