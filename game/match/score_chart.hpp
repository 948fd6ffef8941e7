#pragma once

#include "game/match/game.hpp"

namespace drought {

/// The scores and droughts of two games that tick together. However long they last, it keeps no
/// more than `most_samples`: when it is full, each sample comes to stand for twice the time.
class ScoreChart {
 public:
  static constexpr std::size_t most_samples = 256;

  struct Sample {
    /// This is the score as the sample ends. A sprint or a dig is scored by its progress.
    std::int64_t score = 0;
    /// This many of the sample's ticks were part of an I drought that reached 13.
    std::int64_t dry_ticks = 0;
    bool switched = false;
  };

  /// Call this after each tick.
  void note(const Game& left, const Game& right);

  /// Side 0 is the left. A game that is over gets no more samples.
  const std::vector<Sample>& samples(int side) const { return traces_[side].samples; }
  std::int64_t ticks_per_sample() const { return ticks_per_sample_; }

 private:
  struct Trace {
    std::vector<Sample> samples;
    std::size_t segments = 1;
    std::uint64_t drought = 0;
    /// This is the first tick of the running drought that has not yet been marked.
    std::int64_t dry_since = 0;
  };

  void note(Trace& trace, const Game& game) const;
  void halve();

  std::array<Trace, 2> traces_;
  std::int64_t ticks_per_sample_ = 16;
};

}  // namespace drought
