#include "game/session/keeper.hpp"

#include "game/replay/export.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/support/file_writer.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/text.hpp"

namespace drought {
namespace {

void forget(const Store::Path& file) {
  std::error_code ignored;
  if (!file.empty()) std::filesystem::remove(file, ignored);
}

}  // namespace

std::optional<LiveGame> open_saved(const Store& store, const Store::Path& file) {
  try {
    std::unique_ptr<Game> game = verified_playback(read_file(file, large_file_limit),
                                                   file.filename().string(), Trust::any_cost)
                                     .release();
    if (game->over()) throw BadInput("the game in it is over");
    if (const auto& upcoming = game->queue().upcoming().randomizer) upcoming->dealer(0);
    return LiveGame(std::move(game), file);
  } catch (const Unreadable&) {
    throw;
  } catch (const BadInput& error) {
    store.set_aside(file, error.what());
    return std::nullopt;
  }
}

void Keeper::keep_finished(const Game& game, const Store::Path& resumed_from,
                           const Saver::Then& new_best) {
  write_requested(game);
  const bool played = game.field().locked > 0;
  const Snapshot snapshot = game.snapshot();
  const auto count = [store = profile_.store(), snapshot, new_best] {
    return store.add_to_records(snapshot) ? new_best : Saver::Then();
  };
  const auto save = [&profile = profile_, snapshot, resumed_from, count, played,
                     recorded = game.recorded()]() -> Saver::Then {
    if (played && recorded) profile.store().add_replay(snapshot.recording());
    forget(resumed_from);
    if (!played || snapshot.setup().bot) return {};
    return [&profile, count] { profile.saver().add({"the records", count}); };
  };
  profile_.saver().add({"the game", save});
}

void Keeper::keep_unfinished(const Game& game, const Store::Path& resumed_from) {
  const auto save = [store = profile_.store(), snapshot = game.snapshot(), resumed_from] {
    store.add(Store::Shelf::unfinished, timestamp(), writing_of(replay_text(snapshot.recording())));
    forget(resumed_from);
    return Saver::Then();
  };
  profile_.saver().add({"the game", save});
  write_requested(game);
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
  const auto save = [file, writing] {
    write_file(file, writing);
    return Saver::Then();
  };
  profile_.saver().add({shortened(file.filename().string(), 40), save, &file});
}

}  // namespace drought
