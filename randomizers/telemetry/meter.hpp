#pragma once

#include <span>

#include "randomizers/telemetry/batch_means.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought {

/// Counts the droughts, repeats and pairs of one unbroken sequence, in constant memory. It sees
/// pieces only, never what dealt them.
class Meter {
 public:
  /// Spans of this many pieces, or a multiple, are metered fastest.
  static constexpr std::size_t block = 16384;

  explicit Meter(const Alphabet& alphabet = tetrominoes)
      : symbols_(alphabet.checked_size()),
        flood_(alphabet == tetrominoes ? s_and_z : SymbolSet()) {}

  /// The piece must belong to the alphabet.
  void add(Symbol piece);
  /// Adds each piece in turn, but much faster.
  void add(std::span<const Symbol> pieces);

  std::uint64_t pieces() const { return tally_.pieces; }
  /// Returns how many pieces have come since this one last did.
  std::uint64_t drought(Symbol piece) const { return tally_.pieces - seen_at_[piece]; }
  /// Returns the piece's longest drought, including the one that is still running.
  std::uint64_t max_drought(Symbol piece) const;
  Tally tally() const;

 private:
  using Block = std::span<const Symbol, block>;

  void add_block(Block pieces);
  void close_drought(Symbol piece, std::uint64_t position);
  void follow_streaks(Block pieces, bool may_hold_record);
  void follow_flood(Symbol piece);
  void follow_floods(Block pieces, bool may_hold_record);
  void batch_repeats(Block pieces, std::uint64_t inner_repeats);

  int symbols_;
  SymbolSet flood_;
  Tally tally_;
  BatchMeans batches_;
  /// This has the position of each piece's last appearance, from 1, or 0 if it has not come.
  PerSymbol<std::uint64_t> seen_at_{};
  Symbol previous_ = max_symbols;
  std::uint64_t streak_ = 0;
  std::uint64_t sz_run_ = 0;
};

}  // namespace drought
