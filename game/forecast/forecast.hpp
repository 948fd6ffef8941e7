#pragma once

#include <algorithm>
#include <deque>

#include "game/match/queue.hpp"
#include "game/platform/background.hpp"
#include "game/work/jobs.hpp"
#include "randomizers/exact/odds.hpp"
#include "randomizers/language/language.hpp"

namespace drought {

/// A randomizer, with what it does in the long run.
struct Forecast : Outlook {
  /// This must be called in a platform::Task. It also makes the randomizer ready to deal.
  explicit Forecast(const work::Foresee& job);

  Randomizer randomizer;
  /// This is the language of `failure`.
  const Language* worded_in = &language();
};

/// Makes forecasts in the background, as they are asked for.
class Forecasts {
 public:
  /// Returns null until the forecast is ready. A dealer that watches the well never has one.
  const Forecast* find(const Randomizer& randomizer);
  bool awaits(const Randomizer& randomizer) const {
    return std::ranges::count(wanted_, randomizer) != 0;
  }
  bool busy() const { return !wanted_.empty(); }
  /// Has this forecast made before any other. One that is under way is given up, and is begun again
  /// only if it is asked for again.
  void put_first(const Randomizer& randomizer);
  /// Collects finished work and starts more. Returns true if a forecast became ready. If work has
  /// failed, this throws std::runtime_error once, and that forecast is never ready.
  bool poll();
  /// Call this only after poll() has thrown.
  const Randomizer& last_failed() const { return failed_.back(); }

 private:
  std::deque<Forecast> ready_;
  std::deque<Randomizer> wanted_;
  std::vector<Randomizer> failed_;
  /// This is the number of states in all the forecasts that are ready.
  std::uint64_t states_ = 0;
  Background<Forecast> worker_;
};

/// The odds of the unseen pieces, from those that the queue has shown.
class QueueOdds {
 public:
  struct Next {
    PerSymbol<double> piece{};
    /// This is the chance of an I among the first Forecast::horizon unseen pieces.
    double i_soon = 0;
  };

  /// `forecast` is that of the upcoming segment. Returns nothing if the forecast is not exact, or
  /// while catching up with a long game, which is spread over frames.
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
