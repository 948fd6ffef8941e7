#pragma once

#include <algorithm>
#include <utility>

#include "game/rules/piece.hpp"
#include "tools/studies/bot_results.hpp"

namespace drought::studies {

/// Records what each I drought of one game costs. A drought is charged for all that happens until
/// the I that ends it has been placed.
class DroughtLedger {
 public:
  const DroughtCosts& costs() const { return costs_; }

  /// Call this for each piece, before anything is charged to it.
  void note(Piece piece) {
    if (relieved_) close_drought();
    relieved_ = piece == Piece::I;
    length_ += relieved_ ? 0 : 1;
  }

  void charge(std::uint64_t burned_lines, std::uint64_t peak) {
    open_.burned_lines += burned_lines;
    open_.peaks = std::max(open_.peaks, peak);
  }

  /// The drought counts at the length that it would have had, with the pieces that `next()` gives.
  /// Otherwise short droughts would be blamed for it.
  template <class Next>
  void top_out(Next next) {
    open_.top_outs = 1;
    while (!relieved_ && length_ < drought_ranges.back()) note(next());
    close_drought();
  }

  /// A drought that the end of the game cuts short counts only if its range is already known.
  void stop() {
    if (relieved_ || length_ >= drought_ranges.back()) close_drought();
  }

 private:
  void close_drought() {
    open_.droughts = 1;
    const auto range = std::ranges::upper_bound(drought_ranges, length_) - drought_ranges.begin();
    costs_[range - 1] += std::exchange(open_, {});
    length_ = 0;
  }

  std::uint64_t length_ = 0;
  bool relieved_ = false;
  DroughtCost open_;
  DroughtCosts costs_{};
};

}  // namespace drought::studies
