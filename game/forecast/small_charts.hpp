#pragma once

#include <deque>
#include <vector>

#include "game/platform/background.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought {

/// Works out the shape of each randomizer's droughts in the background, as a list asks for them.
class SmallCharts {
 public:
  /// Element n is the share of droughts of length n, and the last also has all the longer ones.
  /// For holes, it is the share of them that are n columns from the one before.
  using Shares = std::vector<double>;

  /// Returns no shares until they are known, or if the randomizer fails.
  Shares find(const Randomizer& randomizer);
  /// Call this every frame. Returns true if a chart has become ready.
  bool poll();
  bool busy() const { return !wanted_.empty(); }
  /// Gives up the charts that have been asked for and are not ready.
  void stop();

 private:
  std::vector<std::pair<Randomizer, Shares>> ready_;
  std::deque<Randomizer> wanted_;
  Background<Shares> worker_;
};

}  // namespace drought
