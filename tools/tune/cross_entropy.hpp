#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "randomizers/core/random_bits.hpp"

namespace drought {

/// A Tuning is a search for whole-number weights by the cross-entropy method.
struct Tuning {
  using Weights = std::vector<double>;

  std::span<const std::string_view> names;
  /// The search begins with a guess at each weight, and at how far off that may be.
  Weights first_mean;
  Weights first_deviation;
  /// Only the ratios of weights matter, so this one keeps this value.
  std::size_t fixed = 0;
  double fixed_value = 0;
  /// All of a generation's candidates are given the same seed. `repeats` rises from 1 to 3.
  std::function<double(const Weights&, Seed seed, std::uint64_t repeats)> fitness;
};

/// Returns the text of a weights file, and reports on standard error as it goes.
std::string tuned_weights(const Tuning& tuning, Seed first_seed, std::uint64_t generations,
                          int threads);

template <class Array>
Array as_array(const Tuning::Weights& weights) {
  Array array{};
  std::ranges::copy(weights, array.begin());
  return array;
}

}  // namespace drought
