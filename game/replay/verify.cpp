#include "game/replay/verify.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/match/cost_limits.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/remedy.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Calls `passes_limit` with the cause whenever the replay goes past one of the cost limits.
template <class PassesLimit>
Playback read_and_verify(std::string_view text, std::string_view name, PassesLimit passes_limit) {
  const std::string too_many_tables =
      tr("{file} uses so many large randomizers that their tables pass the limit of a few seconds' "
         "work",
         printable(name));
  const auto read = [&] {
    const ProgressListener listener([&, steps = 0.0](const Progress& progress) mutable {
      steps += progress.steps;
      if (steps > cost_limits::most_table_steps(0)) passes_limit(too_many_tables);
    });
    return parse_replay(text, name);
  };
  Replay replay = read();
  const std::size_t moves = replay.moves.size();
  if (replay.outcome.ticks > cost_limits::most_ticks(moves)) {
    passes_limit(
        tr_n("{file} passes the limit of {count} day and a second for each move (days: {days}, "
             "moves: {moves})",
             "{file} passes the limit of {count} days and a second for each move (days: {days}, "
             "moves: {moves})",
             cost_limits::idle_days, printable(name),
             decimal(replay.setup.rules->seconds(replay.outcome.ticks) / 86'400, 0), moves));
  }

  if (has_a_watcher(replay) && replay.outcome.pieces > cost_limits::most_watched_pieces(moves)) {
    passes_limit(
        tr_n("{file} passes the limit of {count} piece and one for each move under a dealer that "
             "watches the well (pieces: {pieces}, moves: {moves})",
             "{file} passes the limit of {count} pieces and one for each move under a dealer that "
             "watches the well (pieces: {pieces}, moves: {moves})",
             cost_limits::most_watched_pieces(0), printable(name), replay.outcome.pieces, moves));
  }
  Playback playback(std::move(replay));
  const Game& game = playback.game();
  const ProgressListener listener([&, all = game.table_steps()](const Progress& progress) mutable {
    all += progress.steps;
    const double spent = game.table_steps();
    if (progress.steps > 0 && !cost_limits::allows_table(all - spent, spent, moves))
      passes_limit(too_many_tables);
  });
  verify(playback, name);
  return playback;
}

}  // namespace

void verify(Playback& playback, std::string_view file) {
  const Replay& replay = playback.replay();
  const Game& game = playback.game();
  const Outcome& recorded = replay.outcome;
  const auto whole = static_cast<double>(playback.length() + replay.moves.size());
  const auto overrun = [&] { return std::cmp_greater(game.queue().taken(), recorded.pieces); };
  for (std::uint64_t steps = 1; !playback.finished() && !overrun(); ++steps) {
    playback.step();
    if (steps % 256 == 0)
      report_progress({Activity::replaying, 0, (game.ticks() + playback.moves_made()) / whole});
  }
  const Outcome played = game.outcome();
  if (played == recorded && !playback.has_moves_left()) return;
  throw BadInput(
      tr("{file} does not play out as recorded: score {score} at tick {tick} with hash {hash}, "
         "where it claims {claimed_score} at tick {claimed_tick} with {claimed_hash}",
         printable(file), std::to_string(played.score), std::to_string(played.ticks),
         fmt::format("{:#x}", played.hash), std::to_string(recorded.score),
         std::to_string(recorded.ticks), fmt::format("{:#x}", recorded.hash)));
}

Playback verified_playback(std::string_view text, std::string_view name, Trust trust) {
  std::string limit_passed;
  try {
    return read_and_verify(text, name, [&](const std::string& cause) {
      limit_passed = cause;
      if (trust == Trust::none) throw Unreadable(cause);
    });
  } catch (const BadInput& error) {
    if (limit_passed.empty()) throw;
    if (trust == Trust::none) throw NeedsSetting(limit_passed, {{"trust"}});
    throw Unreadable(error.what());  // A file that is past a limit is never set aside as damaged.
  }
}

Playback verified_playback(const std::filesystem::path& file, Trust trust) {
  return verified_playback(read_file(file, large_file_limit), file.string(), trust);
}

}  // namespace drought
