#pragma once

#include "game/screen/effects.hpp"
#include "game/screen/sound.hpp"
#include "game/session/session.hpp"

namespace drought {

/// What the player hears, and sees flash, in answer to what happens.
class Feedback {
 public:
  explicit Feedback(const Profile& profile) : profile_(profile) {}

  void play(Cue cue) {
    sound_.play(cue, static_cast<float>(profile_.settings().volume) / Settings::max_volume);
  }

  /// Call it every frame, with that frame's events.
  void follow(Session& session, const Events& events, double seconds) {
    effects.advance(seconds);
    const Game& game = session.game();
    const std::uint64_t before =
        std::exchange(i_drought_, game.telemetry().running().drought(i_piece));
    if (TickClock::speeds[session.clock().speed()] > 4) return;  // it would be noise and flicker
    effects.add(events);
    for (const Cue cue : cues_of(events, game, before)) play(cue);
  }

  Effects effects;

 private:
  const Profile& profile_;
  Sound sound_;
  std::uint64_t i_drought_ = 0;
};

}  // namespace drought
