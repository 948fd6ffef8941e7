#include "game/replay/playback.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/play/fair_cost.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/core/headway.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"

namespace drought {

Playback::Playback(Replay replay)
    : replay_(std::move(replay)), game_(std::make_unique<Game>(replay_.setup)) {
  make_due_moves(opening_.emplace());
}

double Playback::position() const {
  return static_cast<double>(game_->ticks()) / std::max<std::int64_t>(length(), 1);
}

void Playback::make_due_moves(Events& events) {
  constexpr int most_in_a_step = 32;
  for (int made = 0; made < most_in_a_step && move_due(); ++made, ++next_move_) {
    const Move& move = replay_.moves[next_move_];
    switch (move.kind) {
      case Move::Kind::randomizer: game_->switch_to(replay_.randomizers[move.value]); break;
      case Move::Kind::handling: game_->set_handling(replay_.handlings[move.value]); break;
      default:
        events += game_->apply({static_cast<Action>(move.value), move.kind == Move::Kind::press});
    }
  }
  if (finished() && replay_.outcome.ending == Ending::quit) game_->quit();
}

Events Playback::step() {
  Events events = move_due() ? Events() : game_->tick();
  if (opening_) events = std::move(*std::exchange(opening_, std::nullopt) += events);
  make_due_moves(events);
  return events;
}

void Playback::verify(std::string_view file) {
  const auto whole = static_cast<double>(length() + replay_.moves.size());
  const auto overrun = [this] {
    return std::cmp_greater(game_->queue().taken(), replay_.outcome.pieces);
  };
  for (std::uint64_t steps = 1; !finished() && !overrun(); ++steps) {
    step();
    if (steps % 256 == 0) report({"Playing it through", 0, (game_->ticks() + next_move_) / whole});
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
  std::size_t moves = 0;
  double steps = 0;
  const Watch watch([&](const Headway& headway) {
    steps += headway.steps;
    if (steps > fair_cost::most_table_steps(moves))
      refuse(
          "uses so many large randomizers that their tables pass the limit of a few seconds' work");
  });
  Replay replay = parse_replay(text, name);
  moves = replay.moves.size();
  if (replay.outcome.ticks > fair_cost::most_ticks(moves)) {
    refuse(fmt::format(
        "lasts {:.0f} days with {}, past the limit of {} days and a second for each move",
        replay.setup.rules->seconds(replay.outcome.ticks) / 86'400, counted(moves, "move"),
        fair_cost::idle_days));
  }
  Playback playback(std::move(replay));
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
