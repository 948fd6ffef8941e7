#include "game/screens/parts/blind_scoring.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace drought {

Deduction deduce(const std::vector<std::vector<double>>& chances, std::size_t truth,
                 std::size_t seen) {
  constexpr double worth_telling = 1.1;
  Deduction found;
  for (std::size_t rival = 0; rival < chances.size(); ++rival) {
    Deduction::Tell strongest{rival};
    double likelihood = 1;
    for (std::size_t piece = 0; piece < seen && likelihood > 0; ++piece) {
      const double chance = chances[rival][piece];
      likelihood *= chance;
      const double ratio = chance > 0 ? chances[truth][piece] / chance : HUGE_VAL;
      if (ratio > strongest.ratio * (1 + 1e-9)) strongest = {rival, piece, ratio};
    }
    found.belief.push_back(likelihood);
    if (rival != truth && strongest.ratio >= worth_telling) found.tells.push_back(strongest);
  }
  const double sum = std::accumulate(found.belief.begin(), found.belief.end(), 0.0);
  for (double& belief : found.belief) belief = sum > 0 ? belief / sum : 0;
  std::ranges::sort(found.tells, {},
                    [](const auto& tell) { return std::pair(tell.piece, tell.rival); });
  return found;
}

BlindScore score_of(std::span<const Guess> guesses) {
  BlindScore score;
  std::vector<double> so_many_right{1};
  for (const Guess& guess : guesses) {
    const double lucky = 1.0 / guess.among;
    ++score.rounds;
    score.right += guess.right ? 1 : 0;
    score.expected += lucky;
    so_many_right.push_back(0);
    for (std::size_t count = so_many_right.size() - 1; count > 0; --count)
      so_many_right[count] += lucky * (so_many_right[count - 1] - so_many_right[count]);
    so_many_right[0] *= 1 - lucky;
  }
  score.by_chance = std::accumulate(so_many_right.begin() + score.right, so_many_right.end(), 0.0);
  return score;
}

}  // namespace drought
