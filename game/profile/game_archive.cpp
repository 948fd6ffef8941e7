#include "game/profile/game_archive.hpp"

#include "game/profile/profile.hpp"
#include "game/replay/export.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"

namespace drought {

std::function<Saver::Then()> GameArchive::saving(const Entry& entry, const Game& game) const {
  return [store = profile_.store(), snapshot = game.snapshot(), slot = entry.slot,
          played = game.field().locked > 0] {
    played ? slot->save(store, snapshot.recording()) : slot->finish(store, nullptr);
    return Saver::Then();
  };
}

void GameArchive::save(Entry& entry, const Game& game) {
  entry.saved_at = {game.ticks(), game.moves()};
  profile_.saver().add({"the game", saving(entry, game), entry.slot.get()});
}

void GameArchive::save_if_due(Entry& entry, const Game& game, bool running) {
  const bool due = running ? game.rule_set().seconds(game.ticks() - entry.saved_at.first) >= 2
                           : entry.saved_at != Entry::Place(game.ticks(), game.moves());
  if (due) save(entry, game);
}

void GameArchive::file(Entry& entry, const Game& game) {
  if (std::exchange(entry.filed, true) || !game.begun()) return;
  entry.written_at.reset();
  write_outputs(entry, game);
  const Snapshot snapshot = game.snapshot();
  const auto count = [store = profile_.store(), snapshot, to = entry.standing]() -> Saver::Then {
    return [to, standing = store.add_to_records(snapshot)] { *to = standing; };
  };
  // The records come last, so that a game that can still be resumed has never been counted.
  const auto save = [&profile = profile_, snapshot, slot = entry.slot, count,
                     played = game.field().locked > 0,
                     recorded = game.recorded()]() -> Saver::Then {
    const Replay replay = snapshot.recording();
    slot->finish(profile.store(), played && recorded ? &replay : nullptr);
    if (!played || !snapshot.setup().counts()) return {};
    return [&profile, count] { profile.saver().add({"the records", count}); };
  };
  profile_.saver().add({"the game", save, entry.slot.get()});
}

void GameArchive::write_outputs(Entry& entry, const Game& game) {
  // Quitting may be tried again, and a pipe should get each file once.
  const Entry::Place now{game.ticks(), game.moves()};
  if (std::exchange(entry.written_at, now) == now) return;
  if (entry.side == 0) {
    wrote_telemetry_ = true;
    write(outputs.telemetry, telemetry_of(game.snapshot()));
  }
  write(outputs.replays[entry.side], [snapshot = game.snapshot()](FileWriter& writer) {
    writer.write(replay_text(snapshot.recording()));
  });
}

void GameArchive::close(const Game* on_screen) {
  if (std::exchange(wrote_telemetry_, true)) return;
  std::error_code ignored;
  if (on_screen) {
    write(outputs.telemetry, telemetry_of(on_screen->snapshot()));
  } else if (!std::filesystem::exists(outputs.telemetry, ignored)) {
    // The counts of no game are empty, so they never replace those of an earlier run.
    write(outputs.telemetry, telemetry_of(Game({find_randomizer("bag7")}).snapshot()));
  }
}

void GameArchive::write(const Store::Path& file, const Writing& writing) {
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
