#pragma once

#include <span>
#include <vector>

#include "randomizers/telemetry/meter.hpp"

namespace drought {

/// A SetTally has the counts for a set of symbols. Tallies of separate runs add up in any order.
struct SetTally {
  /// A drought of a set ends when any of its symbols comes.
  DroughtTally droughts;
  std::uint64_t max_run = 0;
  /// These are the fewest and most of the set in any window, once a whole window has passed.
  std::uint64_t window_min = UINT64_MAX;
  std::uint64_t window_max = 0;

  SetTally& operator+=(const SetTally& other);
};

/// A SetMeter meters a sequence as if it had two symbols: in the set, and not in it.
class SetMeter {
 public:
  /// `window` is the length of the sliding window in which the set is counted, or 0 for none.
  SetMeter(SymbolSet set, std::size_t window) : set_(set), window_(window), marks_(window) {}

  void add(std::span<const Symbol> pieces);
  SetTally tally() const;

 private:
  SymbolSet set_;
  std::size_t window_;
  Meter meter_{Alphabet("01")};
  /// This has a 1 for each piece in the set, over the last window and then the pieces being added.
  std::vector<Symbol> marks_;
  std::uint64_t in_window_ = 0;
  SetTally windows_;
};

}  // namespace drought
