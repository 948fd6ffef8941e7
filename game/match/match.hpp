#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "game/match/score_chart.hpp"
#include "game/match/seat.hpp"
#include "game/match/tick_clock.hpp"

namespace drought {

/// The terms of a match: a Setup for each seat, from the left. A person can have only the first.
struct MatchTerms {
  std::vector<Setup> seats;
  bot::Options bot;
  /// How fast a match of bots is shown, as an index into TickClock::speeds.
  int speed = TickClock::normal;

  /// Gives every well its seed. Bots share it, so that their games can be compared. A bot that
  /// races a person gets another, or it would show that person their pieces as soon as it was
  /// ahead.
  void set_seed(Seed seed);
};

/// Which of a person's keys are down, by Action.
using HeldKeys = std::bitset<action_count>;

/// One or two seats, whose games tick together in real time.
///
///     paused -> countdown -> playing -> paused
///                            playing -> over -> playing, by undo
class Match {
 public:
  enum class Phase { paused, countdown, playing, over };
  static constexpr std::size_t most_seats = 2;

  /// A match begins paused, or over if its first game is.
  explicit Match(const MatchTerms& terms, bool keep_all_moves = true);
  explicit Match(Seat seat);

  Phase phase() const { return phase_; }
  bool running() const { return phase_ == Phase::countdown || phase_ == Phase::playing; }
  std::vector<Seat>& seats() { return seats_; }
  const std::vector<Seat>& seats() const { return seats_; }
  /// A game of versus has one seat and two wells, since its replay holds both.
  std::size_t wells() const { return seats_.size() + (game().opponent() ? 1 : 0); }
  Game& game(std::size_t side = 0) {
    return side < seats_.size() ? seats_[side].game() : *seats_.front().game().opponent();
  }
  const Game& game(std::size_t side = 0) const {
    return side < seats_.size() ? seats_[side].game() : *seats_.front().game().opponent();
  }
  bool has_person() const { return !seats_.front().is_bot(); }
  /// The chart is empty unless there are two seats.
  const ScoreChart& chart() const { return chart_; }
  TickClock& clock() { return clock_; }
  /// Returns the seconds that are left of the countdown, if it is on.
  std::optional<double> countdown() const {
    return phase_ == Phase::countdown ? std::optional(countdown_) : std::nullopt;
  }

  /// Starts a match that is paused. The keys that are `held` are pressed as play begins.
  void play(bool count_down, HeldKeys held);
  void pause();
  /// Ends every game that is not yet over.
  void end();
  /// Passes a person's input to the first seat.
  void act(Input input, int drop_guard);
  /// Lets real time pass. Returns true if anything may have moved.
  bool advance(double seconds);

  /// Only a person who has the one seat can undo.
  bool can_undo() const;
  /// Takes back a hold, or else the last piece, even of a game that is over.
  void undo(const Handling& handling);

 private:
  void enter_play();
  void end_countdown();
  void set_held_keys(bool pressed);
  bool run_ticks(double seconds);
  bool played_out() const;
  void note_scores();
  std::int64_t place_to_undo_to() const;

  std::vector<Seat> seats_;
  Phase phase_ = Phase::paused;
  TickClock clock_;
  ScoreChart chart_;
  double countdown_ = 0;
  HeldKeys held_;
  /// Left and Right have been as they are now for so many seconds of the countdown.
  double charged_for_ = 0;
};

}  // namespace drought
