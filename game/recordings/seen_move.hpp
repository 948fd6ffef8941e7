#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/rules/well.hpp"

namespace drought::recordings {

/// One piece of a real NES game, as a screen reader saw it.
struct SeenMove {
  /// The stack as the piece appeared, or nothing if it could not be read.
  std::optional<Well> well;
  /// Where the piece locked, before any rows cleared (x right, y up, as in Well), or nothing if the
  /// move was misread or not seen.
  std::optional<Cells> cells;
  /// The level, the lines and the score are those at which the piece appeared.
  int level = 0;
  std::int64_t lines = 0;
  std::int64_t score = 0;
};

/// The moves of a real NES game, and how it ended.
struct SeenGame {
  /// A Well takes about 500 bytes, so the moves of at most this many pieces are kept.
  static constexpr std::size_t max_moves = 100'000;

  /// One for each of the game's pieces, in the same order and number as Recording::Game::pieces.
  std::vector<SeenMove> moves;
  /// The piece that was in the NEXT box at the end, if it was read.
  std::optional<Piece> last_preview;
  /// The score and the lines are those at the end of the game.
  std::int64_t score = 0;
  std::int64_t lines = 0;
  bool topped_out = false;
};

}  // namespace drought::recordings
