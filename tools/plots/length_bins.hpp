#pragma once

#include <span>

#include "tools/api/race.hpp"

namespace drought::plots {

/// This sorts game lengths into at most `most` bins of a round width, up to the 99.5th percentile
/// of each race.
class LengthBins {
 public:
  LengthBins(std::span<const api::RaceAnalysis> analyses, int most);

  /// Returns the number of bins, which is 0 if nobody wins.
  std::size_t size() const { return size_; }
  std::uint64_t width() const { return width_; }
  /// Returns the shortest length in a bin.
  std::uint64_t first(std::size_t bin) const { return first_ + bin * width_; }
  /// Returns the share of games in each bin, and then the share of longer games.
  std::vector<double> shares(const race::Summary& summary) const;

 private:
  std::uint64_t first_ = 1;
  std::uint64_t width_ = 1;
  std::size_t size_ = 0;
};

}  // namespace drought::plots
