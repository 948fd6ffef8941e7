#include "tools/tune/learner.hpp"

#include <cmath>

#include "randomizers/core/tracker.hpp"

namespace drought {
namespace {

using Network = bot::ValueNetwork;
using First = std::array<float, Network::first_layer>;
using Second = std::array<float, Network::second_layer>;

/// A small error in the risk costs many points, so it counts for more than one in the surplus.
constexpr float weight_of_risk = 12;

template <std::size_t Size>
void add_scaled(float* sums, const std::array<float, Size>& values, float scale) {
  for (std::size_t i = 0; i < Size; ++i) sums[i] += scale * values[i];
}

template <class Layer>
Layer row_at(const Learner::Weights& weights, int place) {
  Layer row;
  std::copy_n(&weights[place], row.size(), row.begin());
  return row;
}

/// Calls `take` with the place and the strength of each row that feeds the first layer.
template <class Take>
void for_each_row(const Example& example, Take take) {
  for (int i = 0; i < example.row_count; ++i) take(example.rows[i] * Network::first_layer, 1.F);
  for (int input = 0; input < bot::Conditions::input_count; ++input) {
    if (example.inputs[input] != 0)
      take(Network::of_inputs + input * Network::first_layer, example.inputs[input]);
  }
}

}  // namespace

Learner::Learner(RandomBits& bits) {
  for (int i = 0; i < Network::output_biases; ++i) {
    const double reach = i < Network::of_first ? 0.05 : 0.3;
    network_.weights[i] = static_cast<float>(reach * (2 * fraction(bits) - 1));
  }
}

void Learner::add_slopes(std::span<const Example> examples, Weights& slopes) const {
  const Weights& weights = network_.weights;
  // The pass backwards reads the middle weights by column.
  std::array<First, Network::second_layer> columns{};
  for (int i = 0; i < Network::first_layer * Network::second_layer; ++i)
    columns[i % Network::second_layer][i / Network::second_layer] = weights[Network::of_first + i];
  const auto to_surplus = row_at<Second>(weights, Network::of_second);
  const auto to_risk = row_at<Second>(weights, Network::of_second + Network::second_layer);

  for (const Example& example : examples) {
    First first{};
    for_each_row(example, [&](int place, float strength) {
      add_scaled(first.data(), row_at<First>(weights, place), strength);
    });
    auto second = row_at<Second>(weights, Network::second_biases);
    for (int unit = 0; unit < Network::first_layer; ++unit) {
      first[unit] = std::max(first[unit], 0.F);
      add_scaled(second.data(),
                 row_at<Second>(weights, Network::of_first + unit * Network::second_layer),
                 first[unit]);
    }
    float surplus = weights[Network::output_biases];
    float log_odds = weights[Network::output_biases + 1];
    for (int unit = 0; unit < Network::second_layer; ++unit) {
      second[unit] = std::max(second[unit], 0.F);
      surplus += second[unit] * to_surplus[unit];
      log_odds += second[unit] * to_risk[unit];
    }

    // The surplus has a squared error, and the risk a cross-entropy.
    const float of_surplus = surplus - example.target.surplus / Network::surplus_unit;
    const float of_risk = weight_of_risk * (Network::chance_of(log_odds) - example.target.risk);
    slopes[Network::output_biases] += of_surplus;
    slopes[Network::output_biases + 1] += of_risk;
    add_scaled(&slopes[Network::of_second], second, of_surplus);
    add_scaled(&slopes[Network::of_second + Network::second_layer], second, of_risk);
    Second of_second{};
    First of_first{};
    for (int unit = 0; unit < Network::second_layer; ++unit) {
      if (second[unit] == 0) continue;
      of_second[unit] = of_surplus * to_surplus[unit] + of_risk * to_risk[unit];
      add_scaled(of_first.data(), columns[unit], of_second[unit]);
    }
    add_scaled(&slopes[Network::second_biases], of_second, 1);
    for (int unit = 0; unit < Network::first_layer; ++unit) {
      add_scaled(&slopes[Network::of_first + unit * Network::second_layer], of_second, first[unit]);
      of_first[unit] = first[unit] > 0 ? of_first[unit] : 0;
    }
    for_each_row(example, [&](int place, float strength) {
      add_scaled(&slopes[place], of_first, strength);
    });
  }
}

void Learner::step(const Weights& slopes, float rate) {
  constexpr float mean_keeps = 0.9F;
  constexpr float square_keeps = 0.999F;
  // The small constants keep numbers away from the tiny ones that processors are slow with.
  constexpr float tiny = 1e-12F;
  mean_unfilled_ = mean_unfilled_ * mean_keeps + tiny;
  square_unfilled_ = square_unfilled_ * square_keeps + tiny;
  const float size = rate * std::sqrt(1 - square_unfilled_) / (1 - mean_unfilled_);
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    mean_[i] = mean_keeps * mean_[i] + (1 - mean_keeps) * slopes[i] + tiny;
    square_[i] = square_keeps * square_[i] + (1 - square_keeps) * slopes[i] * slopes[i] + tiny;
    network_.weights[i] -= size * mean_[i] / (std::sqrt(square_[i]) + 0.02F);
  }
}

}  // namespace drought
