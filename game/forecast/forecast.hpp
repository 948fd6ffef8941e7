#pragma once

#include <deque>
#include <memory>

#include "game/platform/background.hpp"
#include "game/match/queue.hpp"
#include "game/work/jobs.hpp"
#include "randomizers/exact/odds.hpp"

namespace drought {

/// A randomizer's outlook.
struct Forecast : Outlook {
  /// For a Task. It also makes the randomizer ready.
  explicit Forecast(const work::Foresee& job);

  Randomizer randomizer;
};

/// Forecasts, made in the background as they are asked for.
class Forecasts {
 public:
  /// Null until it is ready.
  const Forecast* find(const Randomizer& randomizer);
  /// Collects finished work and starts more. Returns whether anything became ready. If work has
  /// failed it throws std::runtime_error, once, and that forecast is never ready.
  bool poll();
  /// Call this only after poll() has thrown.
  const Randomizer& last_failed() const { return failed_.back(); }

 private:
  std::deque<Forecast> ready_;
  std::deque<Randomizer> wanted_;
  std::vector<Randomizer> failed_;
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
  std::optional<PieceView> view_;
};

}  // namespace drought
