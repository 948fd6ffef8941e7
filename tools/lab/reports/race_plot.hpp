#pragma once

#include <string>

#include "tools/race/race.hpp"

namespace drought::lab {

/// The histogram of game lengths, and the board with its arrows and how often squares are landed
/// on.
std::string race_plot(const race::Race& race, const race::Summary& summary,
                      std::string_view method);

/// The shares of lengths from 1 up to the 99.5th percentile, in at most `most` bins of a round
/// width.
struct LengthBins {
  std::uint64_t first = 1;
  std::uint64_t width = 1;
  std::vector<double> shares;
};
LengthBins length_bins(const race::Summary& summary, int most);

}  // namespace drought::lab
