#pragma once

#include <span>
#include <vector>

#include "randomizers/telemetry/meter.hpp"

namespace drought {

/// What was counted about a set of symbols. Tallies of independent runs add up in any order.
struct SetTally {
  /// The waits for any of the set.
  DroughtTally droughts;
  std::uint64_t max_run = 0;
  /// The least is above the most until a whole window has passed.
  std::uint64_t window_min = UINT64_MAX;
  std::uint64_t window_max = 0;

  SetTally& operator+=(const SetTally& other);
};

/// Meters a sequence as one of two symbols: of the set, or not.
class SetMeter {
 public:
  /// A window of 0 counts none.
  SetMeter(SymbolSet set, std::size_t window) : set_(set), window_(window), marks_(window) {}

  void add(std::span<const Symbol> pieces);
  SetTally tally() const;

 private:
  SymbolSet set_;
  std::size_t window_;
  Meter meter_{Alphabet("01")};
  /// 1 for a piece of the set: those of the last window, then those being added.
  std::vector<Symbol> marks_;
  std::uint64_t in_window_ = 0;
  SetTally windows_;
};

}  // namespace drought
