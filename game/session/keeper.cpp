#include "game/session/keeper.hpp"

#include "game/platform/perform.hpp"
#include "game/replay/export.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/support/file_writer.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/text.hpp"

namespace drought {

std::shared_ptr<Playback> open_stored(const Store::Path& file) {
  return std::get<std::shared_ptr<Playback>>(platform::perform(work::Open{
      platform::read(file), file.filename().string(), work::Open::As::replay, {.trusted = true}}));
}

std::unique_ptr<Game> open_saved(const Store& store, const Store::Path& file) {
  try {
    const std::shared_ptr<Playback> playback = open_stored(file);
    for (int steps = 1; !playback->finished(); ++steps) {
      playback->step();
      if (steps % 256 == 0) platform::give_way();
    }
    if (const auto& upcoming = playback->game().queue().upcoming().randomizer)
      platform::prepare(*upcoming);
    return playback->release();
  } catch (const Unreadable&) {
    throw;
  } catch (const BadInput& error) {
    throw BadInput(store.set_aside(file, error.what()));
  }
}

void Keeper::keep_unfinished(const LiveGame& live) {
  const auto save = [store = profile_.store(), snapshot = live.game().snapshot(),
                     slot = live.slot()] {
    slot->save(store, snapshot.recording());
    return Saver::Then();
  };
  profile_.saver().add({"the game", save, live.slot().get()});
}

/// The records come last, so that a game that can still be resumed has never been counted.
void Keeper::keep_finished(const LiveGame& live, const Saver::Then& new_best) {
  const Game& game = live.game();
  write_requested(game);
  const bool played = game.field().locked > 0;
  const Snapshot snapshot = game.snapshot();
  const auto count = [store = profile_.store(), snapshot, new_best] {
    return store.add_to_records(snapshot) ? new_best : Saver::Then();
  };
  const auto save = [&profile = profile_, snapshot, slot = live.slot(), count, played,
                     recorded = game.recorded()]() -> Saver::Then {
    const Replay replay = snapshot.recording();
    slot->finish(profile.store(), played && recorded ? &replay : nullptr);
    if (!played || snapshot.setup().bot) return {};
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
  if (!game.begun()) return;
  write(record_, [snapshot = game.snapshot()](FileWriter& file) {
    file.write(replay_text(snapshot.recording()));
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
