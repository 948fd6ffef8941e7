#pragma once

#include "game/bot/survive.hpp"
#include "game/match/game.hpp"

namespace drought {

/// Its visible rows.
bot::Board board_of(const Well& well);

/// Plays the survival bot's moves through a game's ordinary inputs, and trusts that they can be
/// reached. Its timing is part of a seed's result under --bot; anything new uses PacedPilot.
class Pilot {
 public:
  /// Call it before each tick. In a hurry, it leaves no pauses for the eye.
  Events play(Game& game, bool hurry);

 private:
  void plan(const Playfield& field);
  /// Taps towards the target; false once there is nothing left to try.
  bool steer(Game& game, Events& events);

  bot::Placement target_;
  std::int64_t planned_for_ = -1;
  int taps_left_ = 0;
  int waited_ = 0;
  bool soft_dropping_ = false;
};

}  // namespace drought
