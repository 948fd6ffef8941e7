#pragma once

#include <bitset>

#include "game/play/pilot.hpp"
#include "game/play/tick_clock.hpp"
#include "game/profile/profile.hpp"
#include "game/replay/playback.hpp"
#include "game/session/keeper.hpp"

namespace drought {

/// What the command line asks for.
struct Launch {
  Setup setup;
  /// Every game uses setup.seed, not only the first.
  bool keep_seed = false;
  /// In place of the setting.
  std::optional<int> previews;
  /// Where the last game is written; empty for nowhere.
  Store::Path telemetry;
  Store::Path record;
};

/// The life of games, one after another: starting, pausing, switching, watching and saving. There
/// is always a game; behind the menu it is one that has not begun.
class Session {
 public:
  enum class Phase { menu, countdown, playing, paused, over, watching };

  Session(Profile& profile, Launch launch);

  Phase phase() const { return phase_; }
  Game& game() { return playback_ ? playback_->game() : *game_; }
  /// What the next game will be.
  const Setup& plan() const { return launch_.setup; }
  void change_plan(const std::function<void(Setup&)>& edit);

  /// Ends any game in progress, and starts the planned one.
  void start(bool count_down);
  /// As start(), for the bot, in a mode of its own.
  void start_bot(const Mode* mode);
  /// Another game like this one, at once.
  void restart();
  void to_menu();
  void pause();
  void unpause();
  void resume_saved(const Store::Path& file);
  void watch(Playback playback);
  /// The program is ending: keeps an unfinished game for later. Returns whether the files that the
  /// command line asked for were written.
  bool close();

  void control(Control control, bool pressed);
  void switch_to(const Randomizer& randomizer);
  /// Call it after the settings have changed.
  void apply_settings(const Settings& before);
  void export_telemetry() { keeper_.export_telemetry(game()); }

  struct Passage {
    bool moved = false;
    /// With those of the inputs since the last one.
    Events events;
  };
  /// Lets real time pass.
  Passage advance(double seconds);
  bool running() const;
  TickClock& clock() { return clock_; }

  /// Changes whenever there is a new game.
  std::uint64_t games() const { return games_; }
  double countdown() const { return countdown_; }
  bool new_best() const { return new_best_; }
  /// While watching.
  const Playback* playback() const { return playback_ ? &*playback_ : nullptr; }
  bool playback_paused() const { return playback_paused_; }
  void seek(double seconds_ahead);
  void toggle_playback();
  /// Of a replay or the bot, by steps through TickClock::speeds.
  void change_speed(int step);

  /// The bot's speed when it next starts.
  int bot_speed = TickClock::normal;

 private:
  void prepare(const Mode* bot_mode = nullptr);
  void leave_game();
  void enter_play();
  void finish();
  void next_favourite();
  void act(Action action, bool pressed);
  bool pass(double seconds);
  void run_ticks(std::int64_t ticks);

  Profile& profile_;
  Launch launch_;
  Keeper keeper_;
  Phase phase_ = Phase::menu;
  std::unique_ptr<Game> game_;
  std::optional<Playback> playback_;
  bool playback_paused_ = false;
  Pilot pilot_;
  TickClock clock_;
  double countdown_ = 0;
  std::uint64_t games_ = 0;
  std::bitset<action_count> held_;
  Events events_;
  /// The file that this game was resumed from, kept until the game is safely saved again.
  Store::Path resumed_from_;
  bool finished_ = false;
  bool new_best_ = false;
};

}  // namespace drought
