#pragma once

#include "game/bot/value_network.hpp"
#include "randomizers/core/random_bits.hpp"

namespace drought {

/// An Example is a board, as the network sees it, and what the network should say of it.
struct Example {
  bot::Conditions::Inputs inputs{};
  std::array<std::uint16_t, bot::features::most_active> rows{};
  int row_count = 0;
  bot::Prospect target;
};

/// A Learner fits a value network to examples, by gradient descent with Adam's step sizes.
class Learner {
 public:
  using Weights = std::array<float, bot::ValueNetwork::weight_count>;

  /// The network starts with small random weights.
  explicit Learner(RandomBits& bits);

  const bot::ValueNetwork& network() const { return network_; }
  /// Adds the slope of the examples' error, with respect to each weight, to `slopes`.
  void add_slopes(std::span<const Example> examples, Weights& slopes) const;
  void step(const Weights& slopes, float rate);

 private:
  bot::ValueNetwork network_;
  /// These are running means of the slopes and of their squares.
  Weights mean_{};
  Weights square_{};
  /// This much of each running mean is still its starting value.
  float mean_unfilled_ = 1;
  float square_unfilled_ = 1;
};

}  // namespace drought
