#include "game/profile/game_archive.hpp"

#include "game/replay/export.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"

namespace drought {

std::function<Saver::Then()> Keeper::saving(const LiveGame& live) const {
  return [store = profile_.store(), snapshot = live.game().snapshot(), slot = live.slot(),
          played = live.game().field().locked > 0] {
    played ? slot->save(store, snapshot.recording()) : slot->finish(store, nullptr);
    return Saver::Then();
  };
}

void Keeper::keep_unfinished(const LiveGame& live) {
  profile_.saver().add({"the game", saving(live), live.slot().get()});
}

void Keeper::keep_finished(const LiveGame& live, const std::function<void(const Standing&)>& tell) {
  write_requested(live.game());
  shelve(live, tell);
}

void Keeper::keep_beside(const LiveGame& live) {
  write_replay(record_beside_, live.game());
  shelve(live, {});
}

/// The records come last, so that a game that can still be resumed has never been counted.
void Keeper::shelve(const LiveGame& live, const std::function<void(const Standing&)>& tell) {
  const Game& game = live.game();
  const bool played = game.field().locked > 0;
  const Snapshot snapshot = game.snapshot();
  const auto count = [store = profile_.store(), snapshot, tell]() -> Saver::Then {
    return [tell, standing = store.add_to_records(snapshot)] { tell(standing); };
  };
  const auto save = [&profile = profile_, snapshot, slot = live.slot(), count, played,
                     recorded = game.recorded()]() -> Saver::Then {
    const Replay replay = snapshot.recording();
    slot->finish(profile.store(), played && recorded ? &replay : nullptr);
    if (!played || !snapshot.setup().counts()) return {};
    return [&profile, count] { profile.saver().add({"the records", count}); };
  };
  profile_.saver().add({"the game", save, live.slot().get()});
}

void Keeper::close(const Game& on_screen, bool behind_menu) {
  // With no game played, a file from an earlier run is worth more than an empty one.
  std::error_code ignored;
  if (!any_game_kept_ && (!behind_menu || !std::filesystem::exists(telemetry_, ignored)))
    write(telemetry_, telemetry_of(on_screen.snapshot()));
}

void Keeper::write_requested(const Game& game) {
  any_game_kept_ = true;
  write(telemetry_, telemetry_of(game.snapshot()));
  write_replay(record_, game);
}

void Keeper::write_replay(const Store::Path& file, const Game& game) {
  if (!game.begun()) return;
  write(file, [snapshot = game.snapshot()](FileWriter& writer) {
    writer.write(replay_text(snapshot.recording()));
  });
}

void Keeper::write(const Store::Path& file, const Writing& writing) {
  if (file.empty()) return;
  const auto save = [&profile = profile_, file, writing]() -> Saver::Then {
    write_file(file, writing);
    if (!profile.host().download) return {};
    return
        [&profile, file] { profile.download(file.filename().string(), read_file(file, SIZE_MAX)); };
  };
  profile_.saver().add({shortened(file.filename().string(), 40), save, &file});
}

}  // namespace drought
