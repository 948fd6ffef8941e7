#pragma once

#include <span>

#include "randomizers/telemetry/meter.hpp"

namespace drought {

/// A BlockScan is what the SIMD pass finds in one block. The meter joins it to what came before.
struct BlockScan {
  static constexpr int max_depth = 64;

  struct Piece {
    /// waited[n], for n up to `depth`, counts the appearances with none among the n pieces before.
    std::array<std::uint32_t, max_depth + 1> waited{};
    int depth = 0;
    /// The first waited[depth] of these are the positions, in no order, of the appearances that it
    /// counts. No two of those are within 8 pieces of each other.
    std::array<std::uint16_t, Meter::block / 8> overdue{};
    /// after[p] counts how often this piece comes straight after piece p.
    std::array<std::uint32_t, few_symbols> after{};
  };

  std::array<Piece, few_symbols> per_piece;
  bool may_hold_longer_streak = false;
  /// A flood is a run of S and Z pieces. This means nothing for other alphabets.
  bool may_hold_longer_flood = false;
};

/// Scans a block of at most few_symbols symbols. The result lasts until the thread's next call.
const BlockScan& scan_block(std::span<const Symbol, Meter::block> pieces, int symbols,
                            std::uint64_t streak_to_beat, std::uint64_t flood_to_beat);

/// Returns how many of the pieces are the same as the one before.
std::uint64_t count_repeats(std::span<const Symbol> pieces);

}  // namespace drought
