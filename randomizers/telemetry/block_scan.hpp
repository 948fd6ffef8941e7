#pragma once

#include <span>
#include <vector>

#include "randomizers/telemetry/meter.hpp"

namespace drought {

/// What the SIMD pass finds inside one block. The meter joins it to what came before.
struct BlockScan {
  static constexpr int max_depth = 64;

  struct Piece {
    /// waited[n], for n up to `depth`, counts the appearances with none among the n pieces before.
    std::array<std::uint32_t, max_depth + 1> waited{};
    int depth = 0;
    /// The positions, in no order, of the appearances that waited[depth] counts.
    std::vector<std::uint16_t> overdue;
    /// How often it comes straight after each piece.
    std::array<std::uint32_t, few_symbols> after{};
  };

  std::array<Piece, few_symbols> per_piece;
  bool may_hold_longer_streak = false;
  /// Of S and Z, if these are tetrominoes.
  bool may_hold_longer_flood = false;
};

/// For alphabets of few symbols. The result belongs to the calling thread, until its next call.
const BlockScan& scan_block(std::span<const Symbol, Meter::block> pieces, int symbols,
                            std::uint64_t streak_to_beat, std::uint64_t flood_to_beat);

/// The number of equal neighbours.
std::uint64_t count_repeats(std::span<const Symbol> pieces);

}  // namespace drought
