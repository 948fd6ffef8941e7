#include "randomizers/telemetry/set_meter.hpp"

#include <algorithm>

namespace drought {

SetTally& SetTally::operator+=(const SetTally& other) {
  droughts += other.droughts;
  max_run = std::max(max_run, other.max_run);
  window_min = std::min(window_min, other.window_min);
  window_max = std::max(window_max, other.window_max);
  return *this;
}

void SetMeter::add(std::span<const Symbol> pieces) {
  marks_.resize(window_ + pieces.size());
  const std::span<Symbol> fresh = std::span(marks_).subspan(window_);
  std::ranges::transform(pieces, fresh.begin(), [set = set_](Symbol piece) { return set[piece]; });
  const std::uint64_t before = meter_.pieces();
  for (std::size_t i = 0; window_ > 0 && i < pieces.size(); ++i) {
    in_window_ = in_window_ + fresh[i] - marks_[i];
    if (before + i + 1 < window_) continue;
    windows_.window_min = std::min(windows_.window_min, in_window_);
    windows_.window_max = std::max(windows_.window_max, in_window_);
  }
  meter_.add(fresh);
  marks_.erase(marks_.begin(), marks_.begin() + std::ssize(pieces));
}

SetTally SetMeter::tally() const {
  // A run of the set is a drought of the other symbols.
  return {meter_.tally().droughts[1], meter_.max_drought(0), windows_.window_min,
          windows_.window_max};
}

}  // namespace drought
