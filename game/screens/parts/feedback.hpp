#pragma once

#include "game/views/effects.hpp"
#include "game/views/sound.hpp"
#include "game/session/session.hpp"

namespace drought {

/// What the player hears, and sees flash, in answer to what happens.
class Feedback {
 public:
  explicit Feedback(const Profile& profile) : profile_(profile) {}

  void play(Cue cue) {
    sound_.play(cue, static_cast<float>(profile_.settings().volume) / Settings::max_volume);
  }

  /// Call it every frame, with what passed in it.
  void follow(Session& session, const Session::Passage& passage, double seconds) {
    const Events& events = passage.events;
    effects.advance(seconds);
    effects_beside.advance(seconds);
    const Game& game = session.game();
    const std::uint64_t before =
        std::exchange(i_drought_, game.telemetry().running().drought(i_piece));
    if (TickClock::speeds[session.clock().speed()] > 4) return;  // it would be noise and flicker
    effects.add(events);
    effects_beside.add(passage.beside);
    for (const Cue cue : cues_of(events, game, before)) play(cue);
  }

  bool active() const { return effects.active() || effects_beside.active(); }

  Effects effects;
  /// The right-hand game of two is silent.
  Effects effects_beside;

 private:
  const Profile& profile_;
  Sound sound_;
  std::uint64_t i_drought_ = 0;
};

}  // namespace drought
