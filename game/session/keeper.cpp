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

std::unique_ptr<Game> Keeper::open_saved(const Store::Path& file) {
  try {
    std::unique_ptr<Game> game = verified_playback(read_file(file, large_file_limit),
                                                   file.filename().string(), Trust::any_cost)
                                     .release();
    if (game->over()) throw BadInput("the game in it is over");
    return game;
  } catch (const Unreadable& error) {
    profile_.warn(error.what());
  } catch (const BadInput& error) {
    profile_.store().set_aside(file, error.what());
  }
  return nullptr;
}

bool Keeper::keep_finished(const Game& game, const Store::Path& resumed_from) {
  write_requested(game);
  const bool played = game.field().locked > 0;
  if (!played || !game.recorded() || profile_.store().add_game(game)) forget(resumed_from);
  return played && !game.setup().bot && profile_.store().add_to_records(game);
}

void Keeper::keep_unfinished(const Game& game, const Store::Path& resumed_from) {
  if (profile_.store().add_game(game)) forget(resumed_from);
  write_requested(game);
}

bool Keeper::close(const Game& on_screen, bool behind_menu) {
  // With no game played, a file from an earlier run is worth more than an empty one.
  std::error_code ignored;
  if (!any_game_kept_ && (!behind_menu || !std::filesystem::exists(telemetry_, ignored)))
    write(telemetry_, telemetry_of(on_screen.snapshot()));
  return !write_failed_;
}

void Keeper::export_telemetry(const Game& game) {
  if (const auto file = profile_.store().add(Store::Shelf::telemetry, timestamp(),
                                             telemetry_of(game.snapshot()))) {
    profile_.notices().tell("Exported to " + printable(file->string()));
  }
}

void Keeper::write_requested(const Game& game) {
  any_game_kept_ = true;
  write_failed_ = false;
  write(telemetry_, telemetry_of(game.snapshot()));
  if (game.begun()) write(record_, writing_of(replay_text(game.recording())));
}

void Keeper::write(const Store::Path& file, const Writing& writing) {
  try {
    if (!file.empty()) write_file(file, writing);
  } catch (const std::runtime_error& error) {
    write_failed_ = true;
    profile_.warn(error.what());
  }
}

}  // namespace drought
