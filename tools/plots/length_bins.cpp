#include "tools/plots/length_bins.hpp"

#include <algorithm>

#include "randomizers/io/numbers.hpp"

namespace drought::plots {

LengthBins::LengthBins(std::span<const api::RaceAnalysis> analyses, int most) {
  std::uint64_t shortest = UINT64_MAX;
  std::uint64_t longest = 0;
  for (const api::RaceAnalysis& analysis : analyses) {
    if (!analysis.summary.mean_rounds) continue;
    shortest = std::min(shortest, analysis.summary.rounds_quantile(1e-5));
    longest = std::max(longest, analysis.summary.rounds_quantile(0.995));
  }
  if (longest == 0) return;
  width_ = static_cast<std::uint64_t>(std::max(1.0, round_step((longest - shortest + 1.0) / most)));
  first_ = (std::max<std::uint64_t>(shortest, 1) - 1) / width_ * width_ + 1;
  size_ = (longest - first_) / width_ + 1;
}

std::vector<double> LengthBins::shares(const race::Summary& summary) const {
  std::vector<double> all(size_ + 1);
  for (std::uint64_t length = first_; length < summary.rounds.size(); ++length)
    all[std::min<std::uint64_t>((length - first_) / width_, size_)] += summary.rounds[length];
  return all;
}

}  // namespace drought::plots
