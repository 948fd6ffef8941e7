#include "game/session/session.hpp"

#include <chrono>
#include <utility>

#include "randomizers/support/numbers.hpp"

namespace drought {
namespace {

constexpr double countdown_seconds = 1.5;
/// Past this, a bot's game that nobody asked to record is not worth its memory or disk.
constexpr std::size_t most_bot_moves = 1'000'000;
/// The actions that go on for as long as their key is down.
constexpr std::array lasting{Action::left, Action::right, Action::soft_drop};

}  // namespace

Session::Session(Profile& profile, Launch launch)
    : profile_(profile),
      launch_(std::move(launch)),
      keeper_(profile, launch_.telemetry, launch_.record) {
  profile_.collection().add(plan().randomizer);
  prepare();
}

void Session::prepare(const Mode* bot_mode) {
  Setup setup = plan();
  setup.bot = bot_mode != nullptr;
  if (setup.bot) setup.mode = bot_mode;
  setup.handling = profile_.settings().handling;
  setup.previews =
      std::min(launch_.previews.value_or(profile_.settings().previews), setup.rules->max_previews);
  game_ = std::make_unique<Game>(setup);
  playback_.reset();
  pilot_ = {};
  events_ = {};
  clock_ = {};
  resumed_from_.clear();
  finished_ = new_best_ = false;
  ++games_;
  phase_ = Phase::menu;
}

void Session::change_plan(const std::function<void(Setup&)>& edit) {
  edit(launch_.setup);
  if (phase_ == Phase::menu) prepare();
}

void Session::leave_game() {
  if (!game_->begun()) return;
  finish();
  if (!launch_.keep_seed) launch_.setup.seed = fresh_seed();
}

void Session::to_menu() {
  leave_game();
  prepare();
}

void Session::start(bool count_down) {
  to_menu();
  phase_ = Phase::countdown;
  countdown_ = countdown_seconds;
  if (!count_down) enter_play();
}

void Session::start_bot(const Mode* mode) {
  leave_game();
  prepare(mode);
  clock_.set_speed(bot_speed);
  enter_play();
}

void Session::restart() {
  if (game_->setup().bot) {
    start_bot(game_->setup().mode);
  } else {
    start(false);
  }
}

void Session::change_speed(int step) {
  clock_.set_speed(clock_.speed() + step);
  if (!playback_) bot_speed = clock_.speed();
}

void Session::enter_play() {
  phase_ = Phase::playing;
  for (const Action action : lasting) {
    if (held_[static_cast<int>(action)] && !game_->setup().bot)
      events_ += game_->apply({action, true});
  }
}

void Session::pause() {
  if (phase_ != Phase::playing && phase_ != Phase::countdown) return;
  for (const Action action : lasting) {
    const bool down = held_[static_cast<int>(action)] && phase_ == Phase::playing;
    if (down && !game_->setup().bot) events_ += game_->apply({action, false});
  }
  phase_ = Phase::paused;
}

void Session::unpause() {
  if (phase_ == Phase::paused) enter_play();
}

void Session::resume_saved(const Store::Path& file) {
  std::unique_ptr<Game> saved = keeper_.open_saved(file);
  if (!saved) return;
  to_menu();
  game_ = std::move(saved);
  game_->set_handling(profile_.settings().handling);
  resumed_from_ = file;
  // A restart is another game of the same sort.
  launch_.setup.rules = find_named(rule_sets(), game_->setup().rules->name);
  launch_.setup.mode = game_->setup().mode;
  launch_.setup.level = game_->setup().level;
  if (const auto& latest = game_->queue().upcoming().randomizer) {
    launch_.setup.randomizer = *latest;
    profile_.collection().add(*latest);
  }
  phase_ = Phase::paused;
}

void Session::watch(Playback playback) {
  to_menu();
  playback_ = std::move(playback);
  playback_->seek(0);
  playback_paused_ = false;
  phase_ = Phase::watching;
}

void Session::seek(double seconds_ahead) {
  const auto ticks = static_cast<std::int64_t>(seconds_ahead / game().setup().rules->seconds(1));
  playback_->seek(std::clamp<std::int64_t>(game().ticks() + ticks, 0, playback_->length()));
}

void Session::toggle_playback() {
  playback_paused_ = !playback_paused_ && !playback_->finished();
  if (playback_->finished()) playback_->seek(0);
}

void Session::finish() {
  if (std::exchange(finished_, true)) return;
  game_->quit();
  new_best_ = keeper_.keep_finished(*game_, resumed_from_);
}

bool Session::close() {
  pause();
  if (game_->begun() && (game_->over() || game_->setup().bot)) {
    finish();
  } else if (game_->begun()) {
    keeper_.keep_unfinished(*game_, resumed_from_);
  }
  profile_.save_settings();
  return keeper_.close(game(), phase_ == Phase::menu);
}

void Session::control(Control control, bool pressed) {
  if (const Action* action = std::get_if<Action>(&control)) {
    act(*action, pressed);
  } else if (pressed && control == Control(Shortcut::next_randomizer)) {
    next_favourite();
  } else if (pressed && control == Control(Shortcut::restart) && phase_ == Phase::watching) {
    playback_->seek(0);
  } else if (pressed && control == Control(Shortcut::restart) && phase_ != Phase::menu &&
             phase_ != Phase::paused) {
    restart();
  }
}

void Session::act(Action action, bool pressed) {
  held_[static_cast<int>(action)] = pressed;
  if (phase_ == Phase::playing && !game_->setup().bot && game_->setup().rules->uses(action)) {
    events_ += game_->apply({action, pressed});
  }
}

void Session::next_favourite() {
  std::vector<Randomizer> round = profile_.collection().with_keys(profile_.settings().favourites);
  if (round.empty()) round = profile_.collection().working();
  const auto current = std::ranges::find(round, plan().randomizer);
  switch_to(current == round.end() || current + 1 == round.end() ? round.front() : *(current + 1));
}

void Session::switch_to(const Randomizer& randomizer) {
  if (phase_ == Phase::watching) {
    profile_.notices().tell("A replay keeps the randomizers it was played with");
    return;
  }
  change_plan([&](Setup& setup) { setup.randomizer = randomizer; });
  const std::string& title = randomizer.info().title;
  if (phase_ == Phase::menu) return;
  if (game_->over()) {
    profile_.notices().tell("Next game: " + title);
    return;
  }
  game_->switch_to(randomizer);
  profile_.notices().tell(title + " deals from the first unseen piece");
}

void Session::apply_settings(const Settings& before) {
  if (profile_.settings().previews != before.previews) launch_.previews.reset();
  if (phase_ == Phase::menu) {
    prepare();
  } else if (profile_.settings().handling != before.handling) {
    game_->set_handling(profile_.settings().handling);
  }
}

bool Session::running() const {
  return phase_ == Phase::countdown || phase_ == Phase::playing ||
         (phase_ == Phase::watching && !playback_paused_ && !playback_->finished());
}

Session::Passage Session::advance(double seconds) {
  const bool moved = pass(seconds);
  return {moved, std::exchange(events_, {})};
}

bool Session::pass(double seconds) {
  if (!running()) return false;
  if (phase_ == Phase::countdown) {
    countdown_ -= seconds;
    if (countdown_ <= 0) enter_play();
    return true;
  }
  const std::int64_t ticks = clock_.ticks_due(seconds, *game().setup().rules);
  run_ticks(ticks);
  if (phase_ != Phase::playing || !game_->over()) return ticks > 0;
  finish();
  phase_ = Phase::over;
  return true;
}

void Session::run_ticks(std::int64_t ticks) {
  // Sped-up play gives way to the display; a person's game never drops a tick.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(8);
  for (std::int64_t tick = 1; tick <= ticks && running() && !game().over(); ++tick) {
    if (tick % 64 == 0 && std::chrono::steady_clock::now() > deadline) break;
    if (playback_) {
      events_ += playback_->step();
      continue;
    }
    if (game_->setup().bot) {
      events_ += pilot_.play(*game_, clock_.speed() == TickClock::fastest);
      if (launch_.record.empty() && game_->moves() > most_bot_moves) game_->stop_recording();
    }
    events_ += game_->tick();
  }
}

}  // namespace drought
