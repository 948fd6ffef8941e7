#include "game/review/played_game.hpp"

#include "game/match/playback.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/progress.hpp"

namespace drought::review {
namespace {

bool is_beyond_the_valuation(const Lock& lock) {
  // Clearing rubble makes combos too, but seldom such long ones.
  constexpr int long_combo = 6;
  return (lock.spin == Spin::full && lock.lines() > 0) || lock.perfect || lock.combo >= long_combo;
}

std::optional<std::int64_t> lines_left_in(const Game& game) {
  const Setup& setup = game.setup();
  if (setup.goal().lines != 0) return setup.goal().lines - game.field().lines;
  // Against a clock, the pace so far says how many more pieces there is time for. Ten make 4 lines.
  if (setup.last_tick() == 0 || game.field().locked < 10) return std::nullopt;
  return 1 + 4 * game.field().locked * (setup.last_tick() - game.ticks()) /
                 (10 * std::max<std::int64_t>(game.ticks(), 1));
}

Turn turn_in(const Game& game, std::size_t dealt_as, bool back_to_back) {
  const Playfield& field = game.field();
  Turn turn{.dealt_as = dealt_as,
            .placed = field.locked,
            .well = field.well,
            .held = field.held,
            .may_hold = field.held && !field.hold_used,
            .back_to_back = back_to_back,
            .situation = bot::situation_of(game.rules(), game.rule_set().polls_keys),
            .score = field.score};
  turn.situation.lines_left = lines_left_in(game);
  return turn;
}

/// A recording does not say where the game began, but its levels and lines say when the level rose.
int first_rise_in(const recordings::SeenGame& seen) {
  const recordings::SeenMove& first = seen.moves.front();
  const auto risen = std::ranges::find_if(
      seen.moves, [&](const recordings::SeenMove& move) { return move.level > first.level; });
  if (first.lines == 0 || risen == seen.moves.end()) return first_level_rise(first.level);
  return static_cast<int>(risen->lines / 10 * 10);
}

}  // namespace

std::optional<double> GameFigures::tetris_rate() const {
  if (result.lines == 0) return std::nullopt;
  return 4 * static_cast<double>(tetrises) / static_cast<double>(result.lines);
}

PlayedGame played_game(const Replay& replay) {
  Playback playback(replay);
  const Game& game = playback.game();
  PlayedGame played{.previews = static_cast<std::size_t>(replay.setup.previews),
                    .too_long = std::cmp_greater(replay.outcome.pieces, most_turns)};
  std::vector<Turn>& turns = played.turns;
  bool back_to_back = false;
  if (!played.too_long) turns.push_back(turn_in(game, 0, false));
  for (std::uint64_t steps = 1; !playback.finished(); ++steps) {
    if (steps % 4096 == 0) report_progress({Activity::replaying, 0, playback.position()});
    const Events events = playback.nudge();
    if (played.too_long) continue;
    for (const Lock& lock : events.locks) {
      if (lock.lines() > 0) back_to_back = lock.lines() == 4 || lock.spin != Spin::none;
      if (turns.back().made) continue;  // The held piece is a recorded sequence's last.
      turns.back().made = lock.placed;
      turns.back().beyond_the_valuation = is_beyond_the_valuation(lock);
    }
    if (const std::size_t taken = game.queue().taken(); taken > turns.back().dealt_as + 1)
      turns.push_back(turn_in(game, taken - 1, back_to_back));
  }
  const Setup& setup = game.setup();
  played.figures = {setup.rules,   setup.mode,          setup.level,
                    game.result(), game.field().locked, game.field().tetrises};
  played.dealt = game.queue().history();
  if (!game.begun()) turns.clear();
  return played;
}

PlayedGame played_game(std::span<const Symbol> pieces, const recordings::SeenGame& seen) {
  PlayedGame played{.too_long = pieces.size() > most_turns};
  const std::vector<recordings::SeenMove>& moves = seen.moves;
  played.figures = {find_named(rule_sets(), "classic"),
                    modes.data(),
                    moves.empty() ? 0 : moves.front().level,
                    {seen.score, seen.lines, 0, seen.topped_out ? Ending::block_out : Ending::quit},
                    std::ssize(pieces)};
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::int64_t lines = i + 1 < moves.size() ? moves[i + 1].lines : seen.lines;
    played.figures.tetrises += lines - moves[i].lines == 4 ? 1 : 0;
  }
  if (played.too_long || moves.empty()) return played;

  played.dealt = {std::vector(pieces.begin(), pieces.end()), pieces.size()};
  if (seen.last_preview) played.dealt.pieces.push_back(index_of(*seen.last_preview));
  played.dealt.segments.push_back({find_randomizer("nes")});
  const int first_rise = first_rise_in(seen);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const recordings::SeenMove& move = moves[i];
    Turn& turn = played.turns.emplace_back(
        Turn{.dealt_as = i,
             .placed = static_cast<std::int64_t>(i),
             .well = move.well,
             .situation = {.level = move.level, .lines = move.lines, .first_rise = first_rise},
             .score = move.score});
    if (move.well && move.cells) turn.made = {static_cast<Piece>(pieces[i]), *move.cells};
    // The last piece never locks: it tops out, or the recording stops.
    played.misread += turn.made || i + 1 == moves.size() ? 0 : 1;
  }
  return played;
}

}  // namespace drought::review
