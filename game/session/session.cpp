#include "game/session/session.hpp"

#include <utility>

#include "game/replay/export.hpp"
#include "game/match/practice.hpp"
#include "game/match/frame_budget.hpp"
#include "game/profile/stored_replays.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

constexpr double countdown_seconds = 1.5;
/// The actions that go on for as long as their key is down.
constexpr std::array lasting{Action::left, Action::right, Action::soft_drop};

}  // namespace

Session::Session(Profile& profile, Launch launch)
    : profile_(profile),
      launch_(std::move(launch)),
      keeper_(profile, launch_.telemetry, launch_.record, launch_.record_beside),
      live_(planned_game()) {
  profile_.collection().add(plan().randomizer);
}

LiveGame Session::planned_game(const Mode* bot_mode, std::optional<bot::Options> manner) const {
  return {launch_.next_game(profile_.settings(), bot_mode), !launch_.record.empty(), Lesson::none,
          manner};
}

/// The game waits behind the menu, until the phase is changed.
void Session::put_up(LiveGame game) {
  constexpr std::size_t most_usages = 40;
  if (const Game& last = live_.game(); last.field().locked > 0 && lesson() == Lesson::none)
    previous_game_ = last.telemetry().usages(most_usages);
  finish_beside();
  beside_.reset();
  live_ = std::move(game);
  offer_.reset();
  last_chosen_.reset();
  pace_.reset();
  repeating_ = false;
  filed_ = false;
  viewer_.reset();
  clock_ = {};
  events_ = beside_events_ = {};
  standing_ = std::make_shared<std::optional<Standing>>();
  ++games_;
  phase_ = Phase::menu;
}

void Session::change_plan(const std::function<void(Setup&)>& edit) {
  edit(launch_.setup);
  if (phase_ == Phase::menu && !offer_) put_up(planned_game());
}

void Session::choose_plan(const std::function<void(Setup&)>& edit) {
  const Randomizer before = plan().randomizer;
  change_plan(edit);
  if (plan().randomizer != before) remember_randomizer(plan().randomizer);
  profile_.remember([&](Choices& choices) {
    choices.rules = plan().rules->name;
    choices.mode = plan().mode->name;
    choices.level = plan().level;
  });
}

void Session::apply_settings(const Settings& before) {
  const Settings& now = profile_.settings();
  if (now.previews != before.previews) launch_.previews.reset();
  if (phase_ == Phase::menu) {
    put_up(planned_game());
  } else if (now.handling != before.handling) {
    live_.game().set_handling(now.handling);
  }
}

void Session::leave_game() {
  errand_.cancel();
  if (!live_.game().begun()) return;
  finish();
  if (!launch_.keep_seed) launch_.setup.seed = fresh_seed();
}

void Session::to_menu() {
  leave_game();
  put_up(planned_game());
}

void Session::put_aside() {
  pause();
  if (live_.resumable()) {
    keeper_.keep_unfinished(live_);
    if (!launch_.keep_seed) launch_.setup.seed = fresh_seed();
    put_up(planned_game());
  }
  to_menu();
}

void Session::start(bool count_down) {
  if (must_wait_to([this, count_down] { start(count_down); })) return;
  to_menu();
  count_in(count_down);
}

void Session::play(Setup setup, bool count_down, Lesson lesson, std::optional<bot::Options> manner) {
  leave_game();
  preparer_.forget();
  setup.handling = profile_.settings().handling;
  put_up({setup, true, lesson, manner});
  count_in(count_down);
}

void Session::set_offer(std::optional<Setup> challenge) {
  put_aside();
  offer_ = std::move(challenge);
  if (offer_ && launch_.previews)
    offer_->previews = std::min(*launch_.previews, offer_->rules->max_previews);
}

void Session::set_recording(Recorded file) {
  put_aside();
  recording_ = std::make_shared<OpenRecording>(std::move(file));
  change_plan([this](Setup& setup) {
    setup.sequence = recording_->games().empty() ? std::vector<Symbol>() : recording_->pieces();
  });
}

void Session::put_recording_away() {
  recording_ = nullptr;
  change_plan([](Setup& setup) { setup.sequence = {}; });
}

void Session::count_in(bool count_down) {
  errand_.cancel();
  phase_ = Phase::countdown;
  countdown_ = countdown_seconds;
  if (!count_down || !profile_.settings().countdown || game().setup().bot || waiting())
    enter_play();
}

void Session::start_bot(const Mode* mode, std::optional<bot::Options> manner) {
  if (must_wait_to([this, mode, manner] { start_bot(mode, manner); })) return;
  leave_game();
  put_up(planned_game(mode, manner));
  clock_.set_speed(bot_speed);
  enter_play();
}

void Session::restart() {
  if (lesson() != Lesson::none) return;
  if (const Setup& setup = live_.game().setup(); beside_) {
    start_beside(setup.bot ? setup.mode : nullptr, true);
  } else if (setup.bot) {
    start_bot(setup.mode, live_.manner());
  } else if (setup.rival) {
    Setup again = same_pieces(live_.game());
    again.practice = setup.practice;
    play(again, true);
  } else if (repeating_ && !filed_) {
    repeat();
  } else {
    start(true);
  }
}

void Session::end_game() {
  live_.game().begun() || lesson() != Lesson::none ? finish() : to_menu();
}

void Session::resume_saved(const Store::Path& file) {
  errand_.start("Opening your game",
                [this, store = profile_.store(), file,
                 slot = std::shared_ptr<SaveSlot>()]() mutable -> Errand::Then {
                  try {
                    if (!slot) slot = std::make_shared<SaveSlot>(file);
                    return [this, file,
                            saved = std::make_shared<LiveGame>(*open_saved(store, file), slot)] {
                      saved_games_.take(file);
                      resume(std::move(*saved));
                    };
                  } catch (const std::runtime_error& error) {
                    return [this, file, cause = printable(error.what())] {
                      saved_games_.pass_over(file);
                      profile_.warn(cause);
                    };
                  }
                });
}

void Session::resume(LiveGame saved) {
  leave_game();
  preparer_.forget();
  saved.game().set_handling(profile_.settings().handling);
  if (!saved.game().setup().rival) launch_.take_after(saved.game());
  profile_.collection().add(plan().randomizer);
  put_up(std::move(saved));
  phase_ = Phase::paused;
  if (game().over()) finish();  // it could not be filed when it ended
}

void Session::watch_file(const Store::Path& file) {
  errand_.start("Opening the replay", [this, file]() -> Errand::Then {
    return [this, replay = open_stored(file)->replay()] { watch(replay); };
  });
}

void Session::watch(Replay replay) {
  if (!filed_ || lesson() != Lesson::none) to_menu();
  errand_.cancel();
  clock_ = {};
  viewer_.emplace(std::move(replay));
  phase_ = Phase::watching;
}

void Session::stop_watching() {
  errand_.cancel();
  viewer_.reset();
  clock_ = {};
  phase_ = filed_ ? Phase::over : Phase::menu;
}

void Session::act(Input input) {
  held_[static_cast<int>(input.action)] = input.pressed;
  if (phase_ != Phase::playing) return;
  const std::size_t moves = game().moves();
  events_ += live_.act(input, profile_.settings().drop_guard);
  if (input.pressed && game().moves() != moves && game().setup().rules->polls_keys) clock_.hurry();
}

/// The game sees keys only while it is played, so those that are down are pressed as play starts
/// and let go as it stops.
void Session::set_held_keys(bool pressed) {
  for (const Action action : lasting) {
    if (held_[static_cast<int>(action)]) events_ += live_.act({action, pressed}, 0);
  }
}

void Session::enter_play() {
  errand_.cancel();
  phase_ = Phase::playing;
  if (!waiting()) set_held_keys(true);
}

void Session::pause() {
  if (phase_ == Phase::playing) set_held_keys(false);
  if (phase_ == Phase::playing || phase_ == Phase::countdown) phase_ = Phase::paused;
}

void Session::unpause() {
  if (phase_ == Phase::paused) count_in(true);
}

void Session::change_speed(int step) {
  clock_.set_speed(clock_.speed() + step);
  if (!viewer_) bot_speed = clock_.speed();
}

void Session::export_telemetry() {
  profile_.shelve(Store::Shelf::telemetry, timestamp(), telemetry_of(game().snapshot()));
}

bool Session::running() const {
  return viewer_ ? viewer_->running() : phase_ == Phase::countdown || phase_ == Phase::playing;
}

Session::Passage Session::advance(double seconds) {
  bool moved = errand_.advance(seconds);
  if (moved) seconds = 0;  // the wait is no part of whatever has now begun
  moved = bring_in_awaited() || moved;
  moved = bring_in_beside() || moved;
  if (phase_ == Phase::countdown) {
    run_countdown(seconds);
    moved = true;
  } else if (viewer_ && viewer_->seeking()) {
    run_seek(seconds);
    moved = true;
  } else if (running()) {
    moved = run_ticks(seconds) || moved;
  }
  if (phase_ == Phase::playing && played_out()) {
    finish();
    moved = true;
  }
  moved = tell_of_failure(game(), failure_told_) || moved;
  moved = (beside_ && tell_of_failure(beside_->live.game(), beside_->failure_told)) || moved;
  moved = follow_file(seconds) || moved;
  if (live_.deserted()) pause();
  if (live_.due_to_be_saved(phase_ == Phase::playing)) keeper_.keep_unfinished(live_);
  // The last game's record may still be on its way to the disk.
  if (phase_ != Phase::menu && !filed_ && !pace_.started() && !profile_.saver().busy())
    pace_.start(profile_.store(), live_.game().setup());
  pace_.poll();
  if (const auto choice = std::exchange(unsaved_choice_, {})) remember_randomizer(*choice);
  moved = summaries_.poll() || moved;
  moved = (recording_ && recording_->advance()) || moved;
  if (phase_ == Phase::menu) moved = saved_games_.advance(seconds) || moved;
  return {moved, std::exchange(events_, {}), std::exchange(beside_events_, {})};
}

void Session::run_countdown(double seconds) {
  countdown_ -= seconds;
  if (countdown_ <= 0) enter_play();
}

/// Returns whether any were due.
bool Session::run_ticks(double seconds) {
  const std::int64_t due = clock_.ticks_due(seconds, *game().setup().rules);
  // Sped-up play gives way to the display; a person's game never drops a tick.
  Slice slice(seconds);
  const bool thinks_at_speed = !viewer_ && clock_.speed() > TickClock::normal;
  for (std::int64_t tick = 1; tick <= due && running() && !played_out(); ++tick) {
    if (slice.used_up()) break;
    const std::size_t locks = events_.locks.size() + beside_events_.locks.size();
    events_ += tick_once();
    if (thinks_at_speed && events_.locks.size() + beside_events_.locks.size() > locks)
      slice.look_at_the_clock();
  }
  return due > 0;
}

Events Session::tick_once() {
  if (viewer_) return viewer_->tick();
  return beside_ ? tick_both() : live_.tick(clock_.speed() == TickClock::fastest);
}

void Session::run_seek(double seconds) {
  for (Slice slice(seconds); viewer_->seeking() && !slice.used_up();) viewer_->step_seek();
}

void Session::finish() {
  if (std::exchange(filed_, true)) return;
  phase_ = Phase::over;
  live_.game().quit();
  finish_beside();
  if (lesson() == Lesson::none)
    keeper_.keep_finished(live_, [to = standing_](const Standing& standing) { *to = standing; });
}

void Session::suspend() {
  pause();
  if (viewer_ && !viewer_->paused() && !viewer_->finished()) viewer_->toggle_pause();
  if (live_.resumable()) keeper_.keep_at_once(live_);
}

void Session::close() {
  errand_.cancel();
  pause();
  const Game& last = live_.game();
  const bool unfinished = live_.resumable();
  if (unfinished) keeper_.keep_unfinished(live_);  // even if it was saved: the file may have gone
  // Quitting may be tried again, and a pipe should get each file once.
  const std::array<std::uint64_t, 3> moment{games_, static_cast<std::uint64_t>(last.ticks()),
                                            last.moves()};
  if (std::exchange(closed_at_, moment) == moment) return;
  if (unfinished) {
    keeper_.write_requested(last);
    finish_beside();
  } else if (last.begun()) {
    finish();
  }
  keeper_.close(game(), phase_ == Phase::menu);
}

}  // namespace drought
