#pragma once

#include <vector>

#include "game/match/queue.hpp"
#include "randomizers/telemetry/meter.hpp"

namespace drought {

/// What one randomizer has dealt in this game, over all its segments.
struct Usage {
  /// This is the first segment that the randomizer dealt.
  Segment source;
  Tally tally;
};

/// The pieces of one segment that have been played.
struct PlayedSegment {
  Segment segment;
  std::vector<Symbol> pieces;
  /// This many of the segment's first pieces are left out, because the counts were cleared.
  std::size_t skipped = 0;

  Tally tally() const;
};

/// Returns the segments that have pieces from position `from` on.
std::vector<PlayedSegment> played_segments(const Dealt& dealt, std::size_t from = 0);

/// Counts pieces as they leave the queue. No query costs more as the game grows longer.
class Telemetry {
 public:
  /// Counts the piece that has just been taken.
  void count(const Queue& queue);
  /// Forgets the segments' counts. The player's running counters carry on.
  void clear();

  /// Returns the counts of the whole game, across switches.
  const Meter& running() const { return running_; }
  /// Returns the counts across switches since they were last cleared.
  const Meter& counted() const { return since_cleared_ ? *since_cleared_ : running_; }
  /// Returns the length of the latest finished I drought that was longer than 0.
  std::uint64_t last_i_drought() const { return last_i_drought_; }
  /// Returns how many I droughts have reached 13.
  std::uint64_t i_droughts() const { return i_droughts_; }

  /// Returns each randomizer's counts, in order of first use. A drought across a switch belongs to
  /// none. If there are more than `most`, it gives the newest, and always the one in use.
  std::vector<Usage> usages(std::size_t most = SIZE_MAX) const;
  std::size_t cleared_at() const { return cleared_at_; }

 private:
  Meter running_;
  std::optional<Meter> since_cleared_;
  std::uint64_t last_i_drought_ = 0;
  std::uint64_t i_droughts_ = 0;
  std::size_t cleared_at_ = 0;
  /// These leave out the open segment, which is in `open_` and belongs to finished_[open_usage_].
  /// There can be thousands, so copies of a game share them.
  std::vector<std::shared_ptr<const Usage>> finished_;
  Meter open_;
  std::size_t open_usage_ = 0;
};

}  // namespace drought
