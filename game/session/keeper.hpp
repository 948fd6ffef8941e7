#pragma once

#include "game/profile/profile.hpp"
#include "game/session/live_game.hpp"

namespace drought {

/// For an errand. Gives nothing if the file is damaged, and has been set aside.
std::optional<LiveGame> open_saved(const Store& store, const Store::Path& file);

/// What becomes of a game: its replay, the records, and the files that the command line asked for.
/// What goes wrong is told to the player.
class Keeper {
 public:
  /// The last game is also written to `telemetry` and `record`, unless they are empty.
  Keeper(Profile& profile, Store::Path telemetry, Store::Path record)
      : profile_(profile), telemetry_(std::move(telemetry)), record_(std::move(record)) {}

  // `resumed_from` is the file that the game came from, if any. It goes once the game is safe.
  /// `new_best` is called later, if it is one.
  void keep_finished(const Game& game, const Store::Path& resumed_from,
                     const Saver::Then& new_best);
  void keep_unfinished(const Game& game, const Store::Path& resumed_from);

  /// The program is ending.
  void close(const Game& on_screen, bool behind_menu);

 private:
  void write_requested(const Game& game);
  void write(const Store::Path& file, const Writing& writing);

  Profile& profile_;
  Store::Path telemetry_;
  Store::Path record_;
  bool any_game_kept_ = false;
};

}  // namespace drought
