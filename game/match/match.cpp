#include "game/match/match.hpp"

#include <algorithm>
#include <cassert>

#include "game/match/frame_budget.hpp"

namespace drought {

void MatchTerms::set_seed(Seed seed) {
  for (Setup& setup : seats)
    setup.seed = setup.bot == seats.front().bot ? seed : derive_seed(seed, seed_part::bots_well);
}

Match::Match(const MatchTerms& terms, bool keep_all_moves) {
  assert(!terms.seats.empty() && terms.seats.size() <= most_seats);
  seats_.reserve(terms.seats.size());
  for (const Setup& setup : terms.seats) {
    assert(terms.seats.size() == 1 || !setup.mode->is_versus());
    assert((seats_.empty() || setup.bot) && setup.rules == terms.seats.front().rules);
    seats_.emplace_back(setup, terms.bot, keep_all_moves);
  }
  if (!has_person()) clock_.set_speed(terms.speed);
}

Match::Match(Seat seat) {
  seats_.push_back(std::move(seat));
  if (game().over()) phase_ = Phase::over;
}

void Match::play(bool count_down, HeldKeys held) {
  if (phase_ != Phase::paused) return;
  held_ = held;
  phase_ = Phase::countdown;
  countdown_ = 1.5;
  charged_for_ = 0;
  if (!count_down || !has_person() || seats_.front().waiting()) enter_play();
}

void Match::enter_play() {
  phase_ = Phase::playing;
  if (!seats_.front().waiting()) set_held_keys(true);
}

/// A direction that has been held through the countdown is charged, so the piece starts at the
/// wall. One tick is played with no DAS and no ARR, which any replay can hold. The NES has no such
/// charge.
void Match::end_countdown() {
  const Handling usual = game().handling();
  const bool one_way =
      held_[static_cast<int>(Action::left)] != held_[static_cast<int>(Action::right)];
  if (!one_way || game().rule_set().polls_keys ||
      charged_for_ < game().rule_set().seconds(usual.das)) {
    enter_play();
    return;
  }
  Handling charged = usual;
  charged.das = charged.das_cut = 0;
  charged.arr = Handling::instant;
  game().set_handling(charged);
  enter_play();
  for (Seat& seat : seats_) seat.tick(false);
  note_scores();
  game().set_handling(usual);
}

/// A game sees keys only while it is played. So the keys that act for as long as they are down are
/// pressed as play starts, and let go as it stops.
void Match::set_held_keys(bool pressed) {
  for (const Action action : {Action::left, Action::right, Action::soft_drop}) {
    if (held_[static_cast<int>(action)]) seats_.front().act({action, pressed}, 0);
  }
}

void Match::pause() {
  if (phase_ == Phase::playing) set_held_keys(false);
  if (running()) phase_ = Phase::paused;
}

void Match::end() {
  phase_ = Phase::over;
  for (Seat& seat : seats_) seat.game().quit();
  note_scores();
}

void Match::act(Input input, int drop_guard) {
  held_[static_cast<int>(input.action)] = input.pressed;
  if (input.action == Action::left || input.action == Action::right) charged_for_ = 0;
  if (phase_ != Phase::playing) return;
  const std::size_t moves = game().moves();
  seats_.front().act(input, drop_guard);
  if (input.pressed && game().moves() != moves && game().rule_set().polls_keys) clock_.hurry();
}

bool Match::advance(double seconds) {
  if (phase_ == Phase::countdown) {
    countdown_ -= seconds;
    charged_for_ += seconds;
    if (countdown_ <= 0) end_countdown();
    return true;
  }
  if (phase_ != Phase::playing) return false;
  const bool ticked = run_ticks(seconds);
  if (played_out()) end();
  // The games that are still going have all had the same time.
  assert(game().over() || seats_.back().game().over() ||
         game().ticks() == seats_.back().game().ticks());
  return ticked || phase_ == Phase::over;
}

/// Returns true if any tick was due.
bool Match::run_ticks(double seconds) {
  const std::int64_t due = clock_.ticks_due(seconds, game().rule_set());
  // Two bots never hurry, so that the speed at which they are watched does not change their games.
  const bool hurry = wells() == 1 && clock_.speed() == TickClock::fastest;
  // A game that is sped up gives way to the display. A person's game never drops a tick.
  FrameBudget budget(seconds);
  for (std::int64_t tick = 0; tick < due && !played_out() && !budget.used_up(); ++tick) {
    for (Seat& seat : seats_) {
      const std::int64_t locked = seat.game().field().locked;
      seat.tick(hurry);
      if (clock_.speed() > TickClock::normal && seat.game().field().locked > locked)
        budget.check_after_this_step();
    }
    note_scores();
  }
  return due > 0;
}

/// A person need not wait for the bot to finish.
bool Match::played_out() const {
  return game().over() && (has_person() || seats_.back().game().over());
}

void Match::note_scores() {
  if (seats_.size() == 2) chart_.note(game(0), game(1));
}

std::int64_t Match::place_to_undo_to() const {
  const Playfield& field = game().field();
  return field.locked - (field.hold_used && field.active && !game().over() ? 0 : 1);
}

bool Match::can_undo() const {
  return seats_.size() == 1 && has_person() && game().begun() && place_to_undo_to() >= 0;
}

void Match::undo(const Handling& handling) {
  assert(can_undo());
  seats_.front().take_back(place_to_undo_to(), handling);
  enter_play();
}

}  // namespace drought
