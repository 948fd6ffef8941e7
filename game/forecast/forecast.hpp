#pragma once

#include <cmath>
#include <deque>
#include <memory>

#include "game/platform/background.hpp"
#include "game/play/queue.hpp"
#include "randomizers/exact/odds.hpp"
#include "randomizers/figures/figures.hpp"

namespace drought {

/// What a randomizer does in the long run: solved if it can be, or else sampled.
struct Forecast {
  /// How far ahead the odds of an I are given.
  static constexpr int horizon = 5;

  /// Takes up to seconds, so not for the frame thread. It also compiles the sampling tables. What
  /// cannot be solved in so many steps is sampled.
  explicit Forecast(Randomizer subject, double steps = HUGE_VAL);

  Randomizer randomizer;
  Figures figures;
  /// Why the figures are sampled, unless it is just that the states are too many.
  std::string failure;
  /// For each node of the I's PieceView, the chance of no I within the horizon; empty if sampled.
  PieceView::Mass i_missing;
};

/// Forecasts, made in the background as they are asked for.
class Forecasts {
 public:
  /// Null until it is ready.
  const Forecast* find(const Randomizer& randomizer);
  /// Collects finished work and starts more. Returns whether anything became ready.
  bool poll();

 private:
  std::deque<Forecast> ready_;
  std::deque<Randomizer> wanted_;
  /// Of all those that are ready.
  std::uint64_t states_ = 0;
  Background<Forecast> worker_;
};

/// The odds of the unseen pieces, from those that the queue has shown.
class QueueOdds {
 public:
  struct Next {
    PerSymbol<double> piece{};
    /// Of an I among the first Forecast::horizon unseen pieces.
    double i_soon = 0;
  };

  /// `forecast` is that of the upcoming segment. Empty if it is not exact, or while catching up
  /// with a long game, which is spread over frames.
  std::optional<Next> update(const Queue& queue, const Forecast& forecast);

 private:
  const Forecast* forecast_ = nullptr;
  Seed seed_ = 0;
  std::size_t start_ = 0;
  std::size_t seen_ = 0;
  std::optional<Odds> odds_;
};

}  // namespace drought
