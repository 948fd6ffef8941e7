#pragma once

#include <cassert>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "game/rules/input.hpp"
#include "game/rules/well.hpp"

namespace drought {

enum class Ending : std::uint8_t { none, block_out, lock_out, out_of_pieces, goal, time_up, quit };

constexpr bool is_top_out(Ending ending) {
  return ending == Ending::block_out || ending == Ending::lock_out;
}
enum class Spin : std::uint8_t { none, mini, full };

/// What one piece did as it locked.
struct Lock {
  Placed placed;
  Well::Rows rows;
  /// A hard drop took the piece down this many rows.
  int dropped = 0;
  Spin spin = Spin::none;
  bool perfect = false;
  bool back_to_back = false;
  /// This many pieces in a row have cleared lines, this one included.
  int combo = 0;
  /// This many of the rows were garbage.
  int dug = 0;

  int lines() const { return static_cast<int>(rows.count()); }
};

/// What happened in a step, or in several, for sound and effects.
struct Events {
  bool shifted = false;
  bool turned = false;
  bool held = false;
  bool level_rose = false;
  /// This many rows of garbage rose.
  int risen = 0;
  std::vector<Lock> locks;
  /// In versus, these two are of the other well.
  int opponents_risen = 0;
  std::vector<Lock> opponents_locks;

  /// Returns these events as the other well of a versus game hears of them.
  Events for_the_opponent() && {
    return {.opponents_risen = risen, .opponents_locks = std::move(locks)};
  }

  Events& operator+=(const Events& later) {
    shifted |= later.shifted;
    turned |= later.turned;
    held |= later.held;
    level_rose |= later.level_rose;
    risen += later.risen;
    opponents_risen += later.opponents_risen;
    for (const Lock& lock : later.locks) locks.push_back(lock);
    for (const Lock& lock : later.opponents_locks) opponents_locks.push_back(lock);
    return *this;
  }
};

/// The state that every rule set has, and that the screen draws.
struct Playfield {
  Well well;
  std::optional<Placed> active;
  std::optional<Piece> held;
  bool hold_used = false;
  /// This much of the lock delay has passed.
  int lock_percent = 0;
  /// These rows are being wiped from the middle out, and `wiped` columns of each half are gone.
  Well::Rows wiping;
  int wiped = 0;

  std::int64_t score = 0;
  std::int64_t lines = 0;
  std::int64_t level = 0;
  std::int64_t locked = 0;
  std::int64_t tetrises = 0;
  /// This many lines have been cleared since the last tetris.
  std::int64_t burn = 0;
  /// This many rows at the bottom of the well are garbage, and `dug` more have been cleared.
  int garbage = 0;
  std::int64_t dug = 0;
  /// This counts the top-outs that were forgiven.
  std::int64_t top_outs = 0;
  Ending ending = Ending::none;

  /// Returns the lines that anything but a tetris has cleared.
  std::int64_t burned_lines() const { return lines - 4 * tetrises; }
};

/// Where the rules get their pieces and their garbage. They never learn what deals either.
class PieceSource {
 public:
  virtual ~PieceSource() = default;
  virtual std::optional<Piece> take() = 0;
  /// Returns the column of the hole in each row that rises after a lock, in the order they rise.
  virtual std::vector<int> garbage_after(const Lock& /*lock*/) { return {}; }
};

/// Returns how often the level has risen, if it first does at `first_rise` lines and then every
/// ten.
constexpr std::int64_t level_rises(std::int64_t lines, int first_rise) {
  return lines < first_rise ? 0 : 1 + (lines - first_rise) / 10;
}

/// What any rule set needs to know of the mode, and of how the game begins.
struct RuleOptions {
  int level = 1;
  bool levels_rise = true;
  /// If this is set, topping out empties the well and play goes on.
  bool forgives_top_outs = false;
  /// This is the stack at the start.
  Well well;
};

/// A game on a fixed tick, in integers. Inputs come between ticks, in the order they were made.
class Rules {
 public:
  Rules(const RuleOptions& options, PieceSource& source);
  Rules& operator=(const Rules&) = delete;
  virtual ~Rules() = default;

  /// Returns a copy that takes its pieces from another source.
  std::unique_ptr<Rules> copy_for(PieceSource& source) const;

  /// Brings in the first piece. Call it once, before the rest; call nothing after the ending.
  virtual void begin() = 0;
  Events apply(Input input) {
    assert(!over());
    on_input(input);
    return std::exchange(events_, {});
  }
  Events tick() {
    assert(!over());
    on_tick();
    return std::exchange(events_, {});
  }
  /// Raises a row of garbage for each hole. Call it only before begin().
  void start_with_garbage(const std::vector<int>& holes) {
    raise(holes);
    events_ = {};
  }
  virtual void set_handling(const Handling& /*handling*/) {}

  const RuleOptions& options() const { return options_; }
  const Playfield& field() const { return field_; }
  bool over() const { return field_.ending != Ending::none; }
  void end(Ending ending) { field_.ending = ending; }

 protected:
  Rules(const Rules&) = default;

  Playfield& state() { return field_; }
  Events& events() { return events_; }

  std::optional<Piece> take_piece() { return source_->take(); }
  void top_out(Ending ending);
  /// Counts a lock whose rows are still in the well, and fills in how many of them are garbage.
  void report(Lock& lock);
  /// Removes full rows, and counts them. The level first rises at `first_rise` lines, then every
  /// ten.
  void clear_lines(Well::Rows rows, int first_rise);
  /// Call this once for each lock, after its lines have gone and before the next piece is taken.
  void raise_garbage_after(const Lock& lock) { raise(source_->garbage_after(lock)); }

 private:
  int garbage_among(Well::Rows rows) const;
  void raise(const std::vector<int>& holes);

  virtual std::unique_ptr<Rules> copy() const = 0;
  virtual void on_input(Input input) = 0;
  virtual void on_tick() = 0;

  RuleOptions options_;
  PieceSource* source_;
  Playfield field_;
  /// These are the events of the step in progress.
  Events events_;
};

}  // namespace drought
