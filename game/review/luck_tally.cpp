#include "game/review/luck_tally.hpp"

#include "randomizers/core/progress.hpp"
#include "randomizers/core/random_bits.hpp"

namespace drought::review {

void LuckTally::add(const bot::ByPiece& worth, const bot::Chances& odds, Piece came, double scale) {
  Draw& draw = draws_.emplace_back(Draw{odds, {}});
  double mean = 0;
  for (int piece = 0; piece < piece_kinds; ++piece)
    mean += odds[piece] > 0 ? odds[piece] * worth[piece] : 0;
  double variance = 0;
  for (int piece = 0; piece < piece_kinds; ++piece) {
    if (odds[piece] > 0 || piece == index_of(came)) draw.luck[piece] = worth[piece] - mean;
    variance += odds[piece] * draw.luck[piece] * draw.luck[piece];
  }
  // Where the pieces differ little, most of the difference is the valuation's own error. The share
  // that is believed does not depend on which piece came, so luck still averages 0.
  const double believed = variance / (variance + doubtful_spread * doubtful_spread);
  for (double& luck : draw.luck) luck *= scale * believed;
  sum_ += draw.luck[index_of(came)];
}

// A few pieces may have decided the game, so the sum is far from normal, and is sampled instead.
double LuckTally::percentile() const {
  constexpr int samples = 10'000;
  std::vector<double> sums(samples);
  RandomBits bits(1);
  for (const Draw& draw : draws_) {
    report_progress({Activity::reviewing});
    std::array<std::uint64_t, piece_kinds - 1> ends{};
    double chance = 0;
    for (std::size_t piece = 0; piece < ends.size(); ++piece)
      ends[piece] = static_cast<std::uint64_t>((chance += draw.odds[piece]) * 0x1p32);
    for (double& sum : sums) {
      const std::uint64_t lot = bits.next() >> 32;
      sum += draw.luck[std::ranges::count_if(ends, [&](std::uint64_t end) { return lot >= end; })];
    }
  }
  const auto lower = std::ranges::count_if(sums, [&](double sum) { return sum < sum_; });
  const auto equal = std::ranges::count(sums, sum_);
  // The game itself counts as one more sample, and a tie as half.
  return (static_cast<double>(lower) + static_cast<double>(equal + 1) / 2) / (samples + 1);
}

}  // namespace drought::review
