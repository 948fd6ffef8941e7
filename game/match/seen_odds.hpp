#pragma once

#include <cmath>
#include <utility>

#include "game/bot/planner.hpp"
#include "game/match/queue.hpp"
#include "randomizers/audit/predictor.hpp"

namespace drought {

/// SeenOdds follows the pieces of a game as they come into view, across switches, and gives the
/// odds that a player who knew the randomizer could work out. Unknown odds are given as even.
class SeenOdds {
 public:
  /// Listing the randomizers' states may take `steps` in all. If `judge` is given, its odds stand
  /// for those of whatever dealt.
  explicit SeenOdds(double steps, std::optional<Randomizer> judge = {})
      : steps_left_(steps), judge_(std::move(judge)) {}

  /// Takes in the pieces up to the first `shown`, which must be at least 1 and must not fall.
  void follow(const Dealt& dealt, std::size_t shown);

  /// Returns the odds that the newest piece had before it was shown.
  const bot::TwoPieceOdds& of_newest() const { return of_newest_; }
  const bot::TwoPieceOdds& of_unseen() const { return of_unseen_; }
  /// Returns false if the odds are unknown: the pieces are recorded, or the states are too many.
  bool known() const { return now_.has_value(); }
  /// Returns how many pieces could not have come. The randomizer is taken to restart at each.
  std::uint64_t impossible() const { return impossible_; }

 private:
  void begin(const std::optional<Randomizer>& randomizer);
  void see(Symbol piece);
  bot::TwoPieceOdds ahead();

  double steps_left_;
  std::optional<Randomizer> judge_;
  /// Each randomizer that has been met has a predictor here that stands at its start.
  std::vector<std::pair<Randomizer, std::optional<audit::Predictor>>> met_;
  std::optional<audit::Predictor> at_start_;
  std::optional<audit::Predictor> now_;
  std::size_t seen_ = 0;
  std::size_t segments_ = 0;
  std::uint64_t impossible_ = 0;
  bot::TwoPieceOdds of_newest_;
  bot::TwoPieceOdds of_unseen_;
};

}  // namespace drought
