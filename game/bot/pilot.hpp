#pragma once

#include "game/bot/classic_pilot.hpp"
#include "game/bot/route.hpp"

namespace drought::bot {

/// Plays any mode through a game's ordinary inputs, and picks only the moves that it has found
/// a route to. It keeps to its pace for as long as gravity and the rules' delays allow.
class Pilot {
 public:
  explicit Pilot(Options options = {}) : options_(options), picker_(options), classic_(options) {}

  /// Call this before each tick. In a hurry, the bot ignores its pace and plays as fast as it can.
  Events play(Controls& game, bool hurry);
  /// Returns where the falling piece is going, or nothing if it can reach no place.
  const std::optional<Choice>& target() const { return target_; }

 private:
  Events take_up_piece(Controls& game, bool hurry);
  void plan(const Controls& game, int leisurely_gap);
  Events steer(Controls& game);

  Options options_;
  MovePicker picker_;
  ClassicPilot classic_;
  std::int64_t planned_for_ = -1;
  std::int64_t planned_at_ = 0;
  std::optional<Choice> target_;
  Route route_;
  std::size_t next_tap_ = 0;
  /// The piece is to be dropped at this tick.
  double due_ = 0;
};

}  // namespace drought::bot
