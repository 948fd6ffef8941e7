#pragma once

#include <vector>

#include "game/match/tick_clock.hpp"
#include "game/views/effects.hpp"
#include "game/views/sound.hpp"

namespace drought {

/// What the player sees flash, and hears, in answer to what happens in one game.
class Feedback {
 public:
  /// Call this every frame with what happened in it. Returns the sounds to play.
  std::vector<Cue> follow(const Game& game, const Events& events, const TickClock& clock,
                          double seconds) {
    effects.advance(seconds);
    opponents_effects.advance(seconds);
    const std::uint64_t before =
        std::exchange(i_drought_, game.telemetry().running().drought(i_piece));
    if (TickClock::speeds[clock.speed()] > 4) return {};  // It would all be noise and flicker.
    effects.add(events);
    opponents_effects.add({.risen = events.opponents_risen, .locks = events.opponents_locks});
    return cues_of(events, game, before);
  }

  bool active() const { return effects.active() || opponents_effects.active(); }
  void clear() { effects = opponents_effects = {}; }

  Effects effects;
  /// In versus, these are over the other well.
  Effects opponents_effects;

 private:
  std::uint64_t i_drought_ = 0;
};

}  // namespace drought
