#pragma once

#include "game/profile/profile.hpp"
#include "game/replay/playback.hpp"
#include "game/session/live_game.hpp"

namespace drought {

/// For an errand: a replay in the player's folder, whatever it costs.
std::shared_ptr<Playback> open_stored(const Store::Path& file);
/// For an errand. Throws if the file cannot be played on from. A damaged one is set aside.
std::unique_ptr<Game> open_saved(const Store& store, const Store::Path& file);

/// What becomes of a game: its replay, the records, and the files that the command line asked for.
/// What goes wrong is told to the player.
class Keeper {
 public:
  /// The last game is also written to `telemetry` and `record`, unless they are empty.
  Keeper(Profile& profile, Store::Path telemetry, Store::Path record)
      : profile_(profile), telemetry_(std::move(telemetry)), record_(std::move(record)) {}

  void keep_unfinished(const LiveGame& live);
  /// `new_best` is called later, if it is one.
  void keep_finished(const LiveGame& live, const Saver::Then& new_best);
  void write_requested(const Game& game);

  /// The program is ending.
  void close(const Game& on_screen, bool behind_menu);

 private:
  void write(const Store::Path& file, const Writing& writing);

  Profile& profile_;
  Store::Path telemetry_;
  Store::Path record_;
  bool any_game_kept_ = false;
};

}  // namespace drought
