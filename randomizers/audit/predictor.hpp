#pragma once

#include <optional>
#include <variant>

#include "randomizers/audit/belief.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/exact/odds.hpp"

namespace drought::audit {

/// A Predictor gives the odds of a game's next tetromino from the pieces so far, for any randomizer
/// that has a chain or a tracker. It is never shown the dealer. A copy goes on by itself.
class Predictor {
 public:
  /// Returns a predictor that stands before a game's first piece, or nothing if the randomizer has
  /// too many states to follow. It may have to list them, which takes time.
  static std::optional<Predictor> of(const Randomizer& randomizer);

  Tracker::Chances next();
  /// Returns false if the piece cannot have come, which ends the predictor's use.
  bool see(Symbol piece);
  /// Returns true if it follows so many states that a copy is too slow to make for every piece.
  bool costly() const;

 private:
  /// A Belief and Odds only point to these.
  struct Sources {
    Randomizer randomizer;
    TrackerPtr tracker;
    std::vector<Tracker::Branch> opening;
  };

  Predictor(std::shared_ptr<const Sources> sources, std::variant<Odds, Belief> follower)
      : sources_(std::move(sources)), follower_(std::move(follower)) {}

  std::shared_ptr<const Sources> sources_;
  std::variant<Odds, Belief> follower_;
};

}  // namespace drought::audit
