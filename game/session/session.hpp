#pragma once

#include <bitset>

#include "game/match/tick_clock.hpp"
#include "game/session/beside.hpp"
#include "game/screens/parts/modal_task.hpp"
#include "game/profile/game_archive.hpp"
#include "game/screens/parts/menu_choices.hpp"
#include "game/match/seat.hpp"
#include "game/session/open_recording.hpp"
#include "game/profile/pace.hpp"
#include "game/screens/parts/preparer.hpp"
#include "game/screens/parts/reloader.hpp"
#include "game/profile/saved_games.hpp"
#include "game/match/replay_player.hpp"

namespace drought {

/// The life of games, one after another. There is always a game; behind the menu it is one that has
/// not begun.
///
///     menu -> countdown -> playing -> paused -> countdown
///                          playing -> over -> playing, by undo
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
  /// Null unless a second game is on screen, to the right of game().
  const Beside* beside() const { return beside_ && !viewer_ ? &*beside_ : nullptr; }
  Errand& errand() { return errand_; }
  Summaries& summaries() { return summaries_; }
  /// Those that Resume offers, the latest first.
  std::vector<Store::Path> saved_games() const { return saved_games_.offered(); }
  Lesson lesson() const { return live_.lesson(); }
  /// Whether time stands still after an undo.
  bool waiting() const { return !viewer_ && live_.waiting(); }
  /// Of a race, in seconds behind the player's best.
  std::optional<double> pace() const { return viewer_ ? std::nullopt : pace_.behind(live_.game()); }
  /// What each randomizer dealt in the game before this one.
  const std::vector<Usage>& previous_game() const { return previous_game_; }
  /// Changes whenever there is a new game.
  std::uint64_t games() const { return games_; }
  double countdown() const { return countdown_; }
  /// Of a game that is over, once its records have been saved.
  const std::optional<Standing>& standing() const { return *standing_; }

  // The next game.
  const Launch& launch() const { return launch_; }
  const Setup& plan() const { return launch_.setup; }
  bot::Options& bot_manner() { return launch_.bot; }
  void change_plan(const std::function<void(Setup&)>& edit);
  /// The same, by the player's own hand, so that the next run begins there too.
  void choose_plan(const std::function<void(Setup&)>& edit);
  /// Switches to the randomizer with this key, once the player's files have been read.
  void recall(const std::string& key) { recalled_ = key; }
  /// Call it after the settings have changed.
  void apply_settings(const Settings& before);

  // Each of these first ends any game in progress.
  void to_menu();
  void start(bool count_down);
  /// The bot plays in a mode of its own. With no manner, it is the survival bot at its own pace.
  void start_bot(const Mode* mode, std::optional<bot::Options> manner = {});
  /// Two games, with the bot on the right. Given a mode for the bot, it plays the left one too.
  void start_beside(const Mode* bot_mode, bool count_down);
  /// A game that is not the plan's, with the player's handling. Its randomizers must be ready.
  void play(Setup setup, bool count_down, Lesson lesson = Lesson::none,
            std::optional<bot::Options> manner = {});
  /// The last game's pieces again, as practice.
  void repeat();
  /// Another game like this one; of a challenge or a repeat, another try.
  void restart();
  /// One that has been played or verified.
  void watch(Replay replay);
  /// Back to the results, if that is where the replay was opened, or else to the menu.
  void stop_watching();
  /// Ends the game, and stays to show its results.
  void end_game();

  /// A challenge that waits at the menu to be played or turned down.
  const std::optional<Setup>& offer() const { return offer_; }
  void set_offer(std::optional<Setup> challenge);

  /// The one that the next game's pieces come from, or that waits on a question; or null.
  const std::shared_ptr<OpenRecording>& recording() const { return recording_; }
  void set_recording(Recorded file);
  /// Lets a randomizer deal again.
  void put_recording_away();

  /// Goes to the menu, and leaves a person's unfinished game to be resumed.
  void put_aside();

  // These are errands, which do the same once the file has been played through.
  void resume_saved(const Store::Path& file);
  void watch_file(const Store::Path& file);

  // Practice.
  bool can_undo() const {
    return !viewer_ && !beside_ && live_.personal() && place_to_undo_to() >= 0;
  }
  /// Takes back a hold, or else the last piece, even of a game that is over.
  void undo();
  /// The piece at which the replay would be taken over: so many have been placed.
  std::int64_t place_to_take_over();
  /// An errand. The same pieces are to come, unless another randomizer is given.
  void take_over(const std::optional<Randomizer>& other);

  // During a game.
  void act(Input input);
  void pause();
  void unpause();
  /// One whose tables take time to build comes in once they are ready.
  void switch_to(const Randomizer& randomizer);
  /// The last that was switched to, ready or not.
  const Randomizer& chosen() const;
  bool preparing() const { return preparer_.awaited().has_value(); }
  /// A switch by the player's own hand, which the next run remembers.
  void choose(const Randomizer& randomizer);
  /// Why the game on screen cannot be switched; null if it can.
  const char* why_no_switch() const;
  void next_favourite(int step = 1) { choose(profile_.favourite_after(chosen(), step)); }
  /// The same for the right-hand game, and the next one. It is not remembered from run to run.
  void switch_beside(const Randomizer& randomizer);
  Randomizer chosen_beside() const;
  /// Of a replay or the bot, by steps through TickClock::speeds.
  void change_speed(int step);
  void export_telemetry();

  struct Passage {
    bool moved = false;
    /// With those of the inputs since the last one.
    Events events;
    Events beside;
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
  LiveGame planned_game(const Mode* bot_mode = nullptr, std::optional<bot::Options> manner = {}) const;
  void put_up(LiveGame game);
  void resume(LiveGame saved);
  bool must_wait_to(const Errand::Then& begin);
  bool must_wait_for(const Preparer& preparer, const Errand::Then& begin);
  bool bring_in_awaited();
  bool bring_in_beside();
  void switch_in(Game& game, const Randomizer& randomizer);
  bool tell_of_failure(const Game& game, std::shared_ptr<const std::string>& told);
  bool follow_file(double seconds);
  void leave_game();
  bool played_out();
  void finish();
  void finish_beside();
  void count_in(bool count_down);
  void enter_play();
  void remember_randomizer(const Randomizer& randomizer);
  bool bot_is_on() const { return phase_ != Phase::menu && live_.game().setup().bot; }
  std::int64_t place_to_undo_to() const;
  void set_held_keys(bool pressed);
  void run_countdown(double seconds);
  bool run_ticks(double seconds);
  Events tick_once();
  Events tick_both();
  void run_seek(double seconds);

  Profile& profile_;
  Launch launch_;
  Keeper keeper_;
  Phase phase_ = Phase::menu;
  LiveGame live_;
  std::optional<Beside> beside_;
  std::optional<Viewer> viewer_;
  TickClock clock_;
  double countdown_ = 0;
  std::uint64_t games_ = 0;
  bool repeating_ = false;
  /// Whether the game has ended and been given to the keeper.
  bool filed_ = false;
  std::shared_ptr<std::optional<Standing>> standing_ = std::make_shared<std::optional<Standing>>();
  std::vector<Usage> previous_game_;
  Pace pace_;
  std::optional<Setup> offer_;
  std::shared_ptr<OpenRecording> recording_;
  std::optional<std::array<std::uint64_t, 3>> closed_at_;
  std::bitset<action_count> held_;
  Events events_;
  Events beside_events_;
  std::string recalled_;
  /// A design is remembered as the player's choice only once it has a file.
  std::optional<Randomizer> unsaved_choice_;
  /// Since this game was put up.
  std::optional<Randomizer> last_chosen_;
  Preparer preparer_{profile_};
  Preparer beside_preparer_{profile_};
  Reloader reloader_;
  std::shared_ptr<const std::string> failure_told_;
  Summaries summaries_;
  SavedGames saved_games_{profile_.store(), summaries_};
  Errand errand_{profile_};
};

}  // namespace drought
