#pragma once

#include <bitset>

#include "game/play/tick_clock.hpp"
#include "game/session/errand.hpp"
#include "game/session/keeper.hpp"
#include "game/session/launch.hpp"
#include "game/session/live_game.hpp"
#include "game/session/saved_games.hpp"
#include "game/session/viewer.hpp"

namespace drought {

/// The life of games, one after another. There is always a game; behind the menu, and behind a
/// replay, it is one that has not begun.
///
///     menu -> countdown -> playing <-> paused
///                          playing  -> over
///
/// From any phase, the player can go to the menu, start a game or watch a replay.
class Session {
 public:
  enum class Phase { menu, countdown, playing, paused, over, watching };

  Session(Profile& profile, Launch launch);

  Phase phase() const { return phase_; }
  /// The one on screen.
  Game& game() { return viewer_ ? viewer_->game() : live_.game(); }
  /// Null unless watching.
  Viewer* viewer() { return viewer_ ? &*viewer_ : nullptr; }
  Errand& errand() { return errand_; }
  /// The one that Resume offers.
  std::optional<Store::Path> saved_game() const { return saved_games_.newest(); }
  /// Changes whenever there is a new game.
  std::uint64_t games() const { return games_; }
  double countdown() const { return countdown_; }
  /// Of a game that is over, once its records have been saved.
  bool new_best() const { return *new_best_; }

  // The next game.
  const Launch& launch() const { return launch_; }
  const Setup& plan() const { return launch_.setup; }
  void change_plan(const std::function<void(Setup&)>& edit);
  /// Call it after the settings have changed.
  void apply_settings(const Settings& before);

  // Each of these first ends any game in progress.
  void to_menu();
  void start(bool count_down);
  /// The bot plays in a mode of its own.
  void start_bot(const Mode* mode);
  /// Another game like this one, at once.
  void restart();
  /// One that has been played or verified.
  void watch(Replay replay);

  /// Goes to the menu, and leaves a person's unfinished game to be resumed.
  void put_aside();

  // These are errands, which do the same once the file has been played through.
  void resume_saved(const Store::Path& file);
  void watch_file(const Store::Path& file);

  // During a game.
  void act(Input input);
  void pause();
  void unpause();
  /// One whose tables take time to build comes in once they are ready.
  void switch_to(const Randomizer& randomizer);
  /// The last that was switched to, ready or not.
  const Randomizer& chosen() const { return awaited_ ? *awaited_ : plan().randomizer; }
  void next_favourite(int step = 1) { switch_to(profile_.favourite_after(chosen(), step)); }
  /// Of a replay or the bot, by steps through TickClock::speeds.
  void change_speed(int step);
  void export_telemetry();

  struct Passage {
    bool moved = false;
    /// With those of the inputs since the last one.
    Events events;
  };
  /// Lets real time pass.
  Passage advance(double seconds);
  bool running() const;
  TickClock& clock() { return clock_; }

  /// The program is out of sight, and may be ended without warning. Pauses whatever is running, and
  /// saves the game before it returns. It is only for where the saver has no thread.
  void suspend();
  /// The program is ending: gives the saver all that is left to save.
  void close();

  /// The bot's speed when it next starts.
  int bot_speed = TickClock::normal;

 private:
  LiveGame planned_game(const Mode* bot_mode = nullptr) const;
  void put_up(LiveGame game);
  void resume(LiveGame saved);
  bool must_wait_to(const Errand::Then& begin);
  bool bring_in_awaited();
  void leave_game();
  void finish();
  void enter_play();
  void set_held_keys(bool pressed);
  void run_countdown(double seconds);
  bool run_ticks(double seconds);
  void run_seek(double seconds);

  Profile& profile_;
  Launch launch_;
  Keeper keeper_;
  Phase phase_ = Phase::menu;
  LiveGame live_;
  std::optional<Viewer> viewer_;
  TickClock clock_;
  double countdown_ = 0;
  std::uint64_t games_ = 0;
  std::shared_ptr<bool> new_best_ = std::make_shared<bool>();
  std::optional<std::array<std::uint64_t, 3>> closed_at_;
  std::bitset<action_count> held_;
  Events events_;
  std::optional<Randomizer> awaited_;
  Background<bool> preparing_;
  SavedGames saved_games_{profile_.store()};
  Errand errand_{profile_};
};

}  // namespace drought
