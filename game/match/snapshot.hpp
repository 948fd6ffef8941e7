#pragma once

#include "game/match/digest.hpp"
#include "game/match/queue.hpp"
#include "game/match/replay.hpp"

namespace drought {

/// A game at one moment. Taking one costs little however long the game is, and whatever takes time
/// can then be done with it on another thread.
class Snapshot {
 public:
  /// `field` is the outcome's hash so far, without the pieces dealt.
  Snapshot(Replay replay, Digest field, std::vector<Dealt> dealt, std::size_t cleared_at)
      : replay_(std::move(replay)),
        field_(field),
        dealt_(std::move(dealt)),
        cleared_at_(cleared_at) {}

  const Setup& setup() const { return replay_.setup; }
  const Dealt& dealt() const { return dealt_.front(); }
  /// Returns what each of Game::queues() has dealt.
  const std::vector<Dealt>& all_dealt() const { return dealt_; }
  /// Returns how many pieces had been played when the player last cleared the counts.
  std::size_t cleared_at() const { return cleared_at_; }

  // The next two go through every piece, so they are slow in a long game.
  Outcome outcome() const {
    Digest digest = field_;
    for (const Symbol piece : dealt().pieces) digest.add(piece);
    Outcome whole = replay_.outcome;
    whole.hash = digest.value();
    return whole;
  }
  Replay recording() const {
    Replay whole = replay_;
    whole.outcome = outcome();
    return whole;
  }

 private:
  Replay replay_;
  Digest field_;
  std::vector<Dealt> dealt_;
  std::size_t cleared_at_;
};

}  // namespace drought
