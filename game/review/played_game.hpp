#pragma once

#include "game/bot/situation.hpp"
#include "game/match/queue.hpp"
#include "game/match/replay.hpp"
#include "game/recordings/seen_move.hpp"

// A review reads a game as a list of turns, whether it comes from a replay or from a real NES.
namespace drought::review {

/// A longer game is not reviewed, since that would take a minute or more.
inline constexpr std::size_t most_turns = 20'000;

/// A Turn is one piece's coming into play. The first hold of a game ends one and begins another,
/// since it brings a new piece into view.
struct Turn {
  /// This is the position of the falling piece among the pieces dealt.
  std::size_t dealt_as = 0;
  /// This many pieces had been placed.
  std::int64_t placed = 0;
  /// This is empty if it was misread.
  std::optional<Well> well;
  std::optional<Piece> held;
  bool may_hold = false;
  bool back_to_back = false;
  bot::Situation situation;
  std::int64_t score = 0;
  /// This is empty if the piece did not lock, or its move was misread.
  std::optional<Placed> made;
  /// The move made a T-spin, a perfect clear or a long combo, which the valuation does not know.
  bool beyond_the_valuation = false;
};

/// What a review says of a game without valuing it.
struct GameFigures {
  const RuleSet* rules = nullptr;
  const Mode* mode = nullptr;
  int start_level = 0;
  Result result;
  std::int64_t pieces = 0;
  std::int64_t tetrises = 0;

  /// Returns the lines that anything but a tetris cleared.
  std::int64_t burned_lines() const { return result.lines - 4 * tetrises; }
  /// Returns the share of the lines that tetrises cleared, or nothing if there were none.
  std::optional<double> tetris_rate() const;
};

struct PlayedGame {
  GameFigures figures;
  Dealt dealt;
  std::size_t previews = 1;
  /// There are none if the game has more than `most_turns`.
  std::vector<Turn> turns;
  bool too_long = false;
  /// This many moves of a recording could not be read.
  std::int64_t misread = 0;
};

/// The replay must have been played or verified.
PlayedGame played_game(const Replay& replay);
/// `pieces` are those of the recording, and are taken to have come from the NES's randomizer.
PlayedGame played_game(std::span<const Symbol> pieces, const recordings::SeenGame& seen);

}  // namespace drought::review
