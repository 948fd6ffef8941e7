#pragma once

#include "game/profile/profile.hpp"
#include "game/match/seat.hpp"

namespace drought {

/// What becomes of a game: its replay, the records, and the files that the command line asked for.
/// What goes wrong is told to the player.
class Keeper {
 public:
  /// The last game is also written to `telemetry` and `record`, and the last right-hand one to
  /// `record_beside`, unless they are empty.
  Keeper(Profile& profile, Store::Path telemetry, Store::Path record, Store::Path record_beside)
      : profile_(profile),
        telemetry_(std::move(telemetry)),
        record_(std::move(record)),
        record_beside_(std::move(record_beside)) {}

  /// A game with no piece placed is not worth keeping.
  void keep_unfinished(const LiveGame& live);
  /// The same, on this thread.
  void keep_at_once(const LiveGame& live) const { saving(live)(); }
  /// `tell` is called later, if the game counts for the records.
  void keep_finished(const LiveGame& live, const std::function<void(const Standing&)>& tell);
  /// The right-hand game of two, once it is over.
  void keep_beside(const LiveGame& live);
  void write_requested(const Game& game);

  /// The program is ending.
  void close(const Game& on_screen, bool behind_menu);

 private:
  std::function<Saver::Then()> saving(const LiveGame& live) const;
  void shelve(const LiveGame& live, const std::function<void(const Standing&)>& tell);
  void write_replay(const Store::Path& file, const Game& game);
  void write(const Store::Path& file, const Writing& writing);

  Profile& profile_;
  Store::Path telemetry_;
  Store::Path record_;
  Store::Path record_beside_;
  bool any_game_kept_ = false;
};

}  // namespace drought
