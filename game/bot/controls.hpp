#pragma once

#include <cstdint>
#include <vector>

#include "game/bot/planner.hpp"
#include "game/rules/modes.hpp"

namespace drought::bot {

/// What the bot may see of a game, and the keys that it plays with. It gets no more than a person.
class Controls {
 public:
  virtual ~Controls() = default;

  virtual const RuleSet& rule_set() const = 0;
  virtual const Rules& rules() const = 0;
  virtual const Mode& mode() const = 0;
  /// Returns how many rows of garbage are waiting to enter the well.
  virtual int rows_waiting() const = 0;
  virtual std::vector<Piece> previews() const = 0;
  /// Returns the odds that the newest preview had before it was shown, and those of the unseen
  /// pieces, as a player could work them out from the pieces so far.
  virtual std::pair<TwoPieceOdds, TwoPieceOdds> odds() = 0;
  virtual std::int64_t ticks() const = 0;
  virtual Events apply(Input input) = 0;

  /// Presses a key, and lets it go.
  Events tap(Action action) {
    Events events = apply({action, true});
    events += apply({action, false});
    return events;
  }
};

}  // namespace drought::bot
