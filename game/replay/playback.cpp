#include "game/replay/playback.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/replay/replay_file.hpp"
#include "randomizers/core/headway.hpp"
#include "randomizers/support/files.hpp"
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
  for (std::uint64_t steps = 1; !finished(); ++steps) {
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

Playback verified_playback(std::string_view text, std::string_view name) {
  Playback playback(parse_replay(text, name));
  playback.verify(name);
  return playback;
}

Playback verified_playback(const std::filesystem::path& file) {
  return verified_playback(read_file(file, large_file_limit), file.string());
}

}  // namespace drought
