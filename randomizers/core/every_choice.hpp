#pragma once

#include <vector>

#include "randomizers/core/chance.hpp"
#include "randomizers/io/bad_input.hpp"

namespace drought {

/// Answers a step's random choices so that, over many runs, the step takes every possible path. The
/// answers advance like an odometer: (0, 0), (0, 1), (1, 0) and so on.
class EveryChoice final : public Chance {
 public:
  /// A Lua step is slow and may have endless paths, so `limited` makes it throw TooManyBranches.
  explicit EveryChoice(bool limited = false) : limited_(limited) {}

  int below(int n) override {
    if (limited_ && n > max_options)
      throw TooManyBranches(TooManyBranches::Cause::too_many_numbers);
    return choose(n, n, [](int) { return Weight{1}; });
  }

  int pick(std::span<const Weight> weights) override {
    Weight total = 0;
    for (const Weight weight : weights) total += weight;
    return choose(static_cast<int>(weights.size()), total, [&](int i) { return weights[i]; });
  }

  /// Returns the chance of the path that was just taken.
  double chance() const { return chance_; }

  bool next_path() {
    while (!path_.empty() && !path_.back().more) path_.pop_back();
    if (!path_.empty()) ++path_.back().index;
    depth_ = 0;
    chance_ = 1;
    return !path_.empty();
  }

 private:
  static constexpr int max_options = 100'000;
  static constexpr std::size_t max_draws = 200;

  struct Choice {
    int index = 0;
    bool more = false;
  };

  template <class WeightOf>
  int choose(int options, Weight total, WeightOf weight_of) {
    if (options < 1 || total == 0) throw BadInput("this kind made a random choice among nothing");
    const auto first_from = [&](int index) {
      while (index < options && weight_of(index) == 0) ++index;
      return index;
    };
    if (limited_ && (depth_ == max_draws || chance_ < 1e-200))
      throw TooManyBranches(TooManyBranches::Cause::too_many_draws);
    if (depth_ == path_.size()) path_.emplace_back();
    Choice& choice = path_[depth_++];
    choice.index = first_from(choice.index);
    choice.more = first_from(choice.index + 1) < options;
    chance_ *= static_cast<double>(weight_of(choice.index)) / static_cast<double>(total);
    return choice.index;
  }

  bool limited_;
  std::vector<Choice> path_;
  std::size_t depth_ = 0;
  double chance_ = 1;
};

}  // namespace drought
