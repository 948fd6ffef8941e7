#pragma once

#include <vector>

#include "game/match/tick_clock.hpp"
#include "game/views/effects.hpp"
#include "game/views/sound.hpp"

namespace drought {

/// What the player sees flash, and hears, in answer to what happens in one well.
class Feedback {
 public:
  /// Call this every frame with what happened in it. Returns the sounds to play.
  std::vector<Cue> follow(const Game& game, const Events& events, const TickClock& clock,
                          double seconds) {
    effects.advance(seconds);
    const std::uint64_t before =
        std::exchange(i_drought_, game.telemetry().running().drought(i_piece));
    if (TickClock::speeds[clock.speed()] > 4) return {};  // It would all be noise and flicker.
    effects.add(events);
    return cues_of(events, game, before);
  }

  Effects effects;

 private:
  std::uint64_t i_drought_ = 0;
};

}  // namespace drought
