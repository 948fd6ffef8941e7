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

  int lines() const { return static_cast<int>(rows.count()); }
};

/// What happened in a step, or in several, for sound and effects.
struct Events {
  bool shifted = false;
  bool turned = false;
  bool held = false;
  bool level_rose = false;
  std::vector<Lock> locks;

  Events& operator+=(const Events& later) {
    shifted |= later.shifted;
    turned |= later.turned;
    held |= later.held;
    level_rose |= later.level_rose;
    for (const Lock& lock : later.locks) locks.push_back(lock);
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
  /// This counts the top-outs that were forgiven.
  std::int64_t top_outs = 0;
  Ending ending = Ending::none;
};

/// Where the rules get their pieces. They never learn what deals them.
class PieceSource {
 public:
  virtual ~PieceSource() = default;
  virtual std::optional<Piece> take() = 0;
};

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
  void report(const Lock& lock);
  /// Counts cleared lines. The level first rises at `first_rise` lines, then every ten.
  void count_lines(int lines, int first_rise);

 private:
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
