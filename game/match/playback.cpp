#include "game/match/playback.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/match/cost_limits.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought {

Playback::Playback(Replay replay, Checkpoints checkpoints, Moment moment)
    : replay_(std::move(replay)), checkpoints_(std::move(checkpoints)) {
  if (const Game* earlier = checkpoints_.before(moment)) {
    game_ = std::make_unique<Game>(*earlier);
    game_->replan(replay_.setup.plan);  // which may have changed since
    next_move_ = game_->moves();
  } else {
    game_ = std::make_unique<Game>(replay_.setup);
  }
  quit_at_the_end();
}

double Playback::position() const {
  return static_cast<double>(game_->ticks()) / std::max<std::int64_t>(length(), 1);
}

Events Playback::make_move() {
  const Move& move = replay_.moves[next_move_++];
  switch (move.kind) {
    case Move::Kind::randomizer: game_->switch_to(replay_.randomizers[move.value]); return {};
    case Move::Kind::handling: game_->set_handling(replay_.handlings[move.value]); return {};
    default: return game_->apply({static_cast<Action>(move.value), move.kind == Move::Kind::press});
  }
}

void Playback::quit_at_the_end() {
  if (finished() && replay_.outcome.ending == Ending::quit) game_->quit();
}

Events Playback::nudge() {
  Events events = move_due() ? make_move() : game_->tick();
  checkpoints_.note(*game_);
  quit_at_the_end();
  return events;
}

Events Playback::step() {
  constexpr int most_moves = 32;
  Events events = nudge();
  for (int made = 1; made < most_moves && move_due(); ++made) events += nudge();
  return events;
}

void Playback::verify(std::string_view file) {
  const auto whole = static_cast<double>(length() + replay_.moves.size());
  const auto overrun = [this] {
    return std::cmp_greater(game_->queue().taken(), replay_.outcome.pieces);
  };
  for (std::uint64_t steps = 1; !finished() && !overrun(); ++steps) {
    step();
    if (steps % 256 == 0)
      report_progress({Activity::replaying, 0, (game_->ticks() + next_move_) / whole});
  }
  const Outcome& recorded = replay_.outcome;
  const Outcome played = game_->outcome();
  if (played == recorded && next_move_ == replay_.moves.size()) return;
  throw BadInput(
      fmt::format("{} does not play out as recorded: score {} after {} ticks with hash {:#x}, "
                  "where it claims {} "
                  "after {} with {:#x}",
                  printable(file), played.score, played.ticks, played.hash, recorded.score,
                  recorded.ticks, recorded.hash));
}

Playback verified_playback(std::string_view text, std::string_view name, Trust trust) {
  bool costly = false;
  const auto refuse = [&](const std::string& cause) {
    costly = true;
    if (trust == Trust::any_cost) return;
    throw Unreadable(
        fmt::format("{} {}; --trust plays it through all the same", printable(name), cause));
  };
  const std::string too_many_tables =
      "uses so many large randomizers that their tables pass the limit of a few seconds' work";
  const auto read = [&] {
    const ProgressListener listener([&, steps = 0.0](const Progress& progress) mutable {
      steps += progress.steps;
      if (steps > fair_cost::most_table_steps(0)) refuse(too_many_tables);
    });
    return parse_replay(text, name);
  };
  Replay replay = read();
  const std::size_t moves = replay.moves.size();
  if (replay.outcome.ticks > fair_cost::most_ticks(moves)) {
    refuse(fmt::format(
        "lasts {:.0f} days with {}, past the limit of {} days and a second for each move",
        replay.setup.rules->seconds(replay.outcome.ticks) / 86'400, counted(moves, "move"),
        fair_cost::idle_days));
  }
  Playback playback(std::move(replay));
  const Queue& queue = playback.game().queue();
  const ProgressListener listener([&, all = queue.table_steps()](const Progress& progress) mutable {
    all += progress.steps;
    const double spent = queue.table_steps();
    if (progress.steps > 0 && !fair_cost::allows_table(all - spent, spent, moves))
      refuse(too_many_tables);
  });
  try {
    playback.verify(name);
  } catch (const BadInput& error) {
    if (costly) throw Unreadable(error.what());  // a file past a limit is never touched
    throw;
  }
  return playback;
}

Playback verified_playback(const std::filesystem::path& file, Trust trust) {
  return verified_playback(read_file(file, large_file_limit), file.string(), trust);
}

}  // namespace drought
