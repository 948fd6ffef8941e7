#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "randomizers/audit/likelihood.hpp"
#include "randomizers/core/alphabet.hpp"

namespace drought::audit {

/// The Learner predicts each piece from the recording so far, knowing no randomizer. It beats the
/// true dealer by n bits at most once in 2^n, so a randomizer that it beats well is ruled out.
class Learner {
 public:
  void see(Symbol piece) {
    const std::array contexts{0, 1 + last_, 1 + pieces + 1 + last_ * (pieces + 1) + before_last_};
    for (std::size_t order = 0; order < contexts.size(); ++order) {
      Counts& counts = after_[contexts[order]];
      predictors_[order].times((counts.of[piece]++ + 0.5) / (counts.all++ + 0.5 * pieces));
    }
    before_last_ = std::exchange(last_, piece);

    const auto hazard = [this](int age) { return (ended_[age] + 1) / (reached_[age] + pieces); };
    double all = 0;
    for (const int age : ages_) all += hazard(age);
    predictors_.back().times(hazard(ages_[piece]) / all);
    ++ended_[ages_[piece]];
    for (int& age : ages_) {
      ++reached_[age];
      age = std::min(age + 1, oldest);
    }
    ages_[piece] = 0;
  }

  /// Returns the log2 likelihood of the best predictor, less two bits for choosing among four.
  double log2_likelihood() const {
    return std::ranges::max(predictors_, {}, &Likelihood::log2).log2() - 2;
  }

 private:
  static constexpr int pieces = tetrominoes.size();
  static constexpr int oldest = 24;
  struct Counts {
    std::array<double, pieces> of{};
    double all = 0;
  };

  /// The predictors go by the last 0, 1 and 2 pieces, and by how long each piece has waited.
  std::array<Likelihood, 4> predictors_{};
  std::array<Counts, 1 + (pieces + 1) + (pieces + 1) * (pieces + 1)> after_{};
  int last_ = pieces;
  int before_last_ = pieces;
  std::array<int, pieces> ages_{};
  std::array<double, oldest + 1> reached_{};
  std::array<double, oldest + 1> ended_{};
};

}  // namespace drought::audit
