#include "game/replay/playback.hpp"

#include <fmt/format.h>

#include "game/replay/replay_file.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/text.hpp"

namespace drought {

Playback::Playback(Replay replay) : replay_(std::move(replay)) { rewind(); }

void Playback::rewind() {
  game_ = std::make_unique<Game>(replay_.setup);
  next_move_ = 0;
  opening_ = {};
  make_due_moves(opening_);
}

void Playback::make_due_moves(Events& events) {
  for (; next_move_ < replay_.moves.size() && replay_.moves[next_move_].tick == game_->ticks();
       ++next_move_) {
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
  Events events = game_->tick();
  if (game_->ticks() == 1) events = std::move(opening_ += events);
  make_due_moves(events);
  return events;
}

void Playback::seek(std::int64_t tick) {
  if (tick < game_->ticks()) rewind();
  while (game_->ticks() < tick && !finished()) step();
}

void Playback::verify(std::string_view file) {
  seek(length());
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
