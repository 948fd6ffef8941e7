#include "randomizers/telemetry/meter.hpp"

#include <algorithm>

#include "randomizers/telemetry/block_scan.hpp"

namespace drought {

void Meter::add(Symbol piece) {
  const std::uint64_t position = ++tally_.pieces;
  close_drought(piece, position);
  seen_at_[piece] = position;
  ++tally_.counts[piece];
  if (position > 1) ++tally_.pairs[previous_][piece];
  const bool repeat = piece == previous_;
  batches_.add(1, repeat ? 1 : 0);
  streak_ = repeat ? streak_ + 1 : 1;
  tally_.max_streak = std::max(tally_.max_streak, streak_);
  follow_flood(piece);
  previous_ = piece;
}

void Meter::add(std::span<const Symbol> pieces) {
  for (; pieces.size() >= block && symbols_ <= few_symbols; pieces = pieces.subspan(block))
    add_block(pieces.first<block>());
  for (const Symbol piece : pieces) add(piece);
}

void Meter::close_drought(Symbol piece, std::uint64_t position) {
  const std::uint64_t length = position - seen_at_[piece] - 1;
  DroughtTally& droughts = tally_.droughts[piece];
  if (seen_at_[piece] == 0) {
    droughts.max = std::max(droughts.max, length);  // The opening wait is in no histogram.
  } else {
    droughts.add(length);
  }
}

void Meter::add_block(Block pieces) {
  const BlockScan& scan = scan_block(pieces, symbols_, tally_.max_streak, tally_.max_sz_run);
  std::uint64_t repeats = 0;
  for (int piece = 0; piece < symbols_; ++piece) {
    const BlockScan::Piece& found = scan.per_piece[piece];
    tally_.counts[piece] += found.waited[0];
    for (int first = 0; first < symbols_; ++first) tally_.pairs[first][piece] += found.after[first];
    repeats += found.after[piece];
    for (int length = 0; length < found.depth; ++length) {
      const std::uint32_t closed = found.waited[length] - found.waited[length + 1];
      if (closed != 0) tally_.droughts[piece].add(length, closed);
    }

    // This returns the piece's last position before `end`, counted from 1, or 0 if it has none.
    const auto last_before = [&](int end) {
      while (end > 0 && pieces[end - 1] != piece) --end;
      return std::max(end, 0);
    };
    for (const int at : std::span(found.overdue).first(found.waited[found.depth])) {
      if (const int last = last_before(at - found.depth); last > 0) {
        tally_.droughts[piece].add(at - last);
      } else {
        close_drought(piece, tally_.pieces + at + 1);
      }
    }
    if (found.waited[0] != 0) seen_at_[piece] = tally_.pieces + last_before(block);
  }
  if (tally_.pieces > 0) ++tally_.pairs[previous_][pieces.front()];
  batch_repeats(pieces, repeats);
  follow_streaks(pieces, scan.may_hold_longer_streak);
  if (flood_.any()) follow_floods(pieces, scan.may_hold_longer_flood);
  previous_ = pieces.back();
  tally_.pieces += block;
}

void Meter::batch_repeats(Block pieces, std::uint64_t inner_repeats) {
  batches_.add(1, pieces.front() == previous_ ? 1 : 0);
  if (batches_.room() >= block - 1) {
    batches_.add(block - 1, inner_repeats);
    return;
  }
  for (std::size_t at = 1; at < block;) {
    const std::size_t count = std::min<std::uint64_t>(batches_.room(), block - at);
    batches_.add(count, count_repeats(pieces.subspan(at - 1, count + 1)));
    at += count;
  }
}

void Meter::follow_streaks(Block pieces, bool may_hold_record) {
  Symbol previous = previous_;
  std::size_t at = 0;
  for (; at < block && (may_hold_record || pieces[at] == previous); ++at) {
    streak_ = pieces[at] == previous ? streak_ + 1 : 1;
    tally_.max_streak = std::max(tally_.max_streak, streak_);
    previous = pieces[at];
  }
  if (at == block) return;
  // No streak inside the block is a record, so only the one at its end matters.
  streak_ = 1;
  while (streak_ < block && pieces[block - 1 - streak_] == pieces.back()) ++streak_;
}

void Meter::follow_flood(Symbol piece) {
  sz_run_ = (sz_run_ + 1) * static_cast<std::uint64_t>(flood_[piece]);
  tally_.max_sz_run = std::max(tally_.max_sz_run, sz_run_);
}

void Meter::follow_floods(Block pieces, bool may_hold_record) {
  std::size_t at = 0;
  for (; at < block && (may_hold_record || flood_[pieces[at]]); ++at) follow_flood(pieces[at]);
  if (at == block) return;
  for (sz_run_ = 0; flood_[pieces[block - 1 - sz_run_]];) ++sz_run_;
}

std::uint64_t Meter::max_drought(Symbol piece) const {
  return std::max(tally_.droughts[piece].max, drought(piece));
}

Tally Meter::tally() const {
  Tally tally = tally_;
  for (int piece = 0; piece < symbols_; ++piece) tally.droughts[piece].max = max_drought(piece);
  tally.repeat_variance = static_cast<Wide>(batches_.variance() * 256);
  tally.repeat_freedom = batches_.freedom();
  return tally;
}

}  // namespace drought
