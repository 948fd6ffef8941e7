#pragma once

#include "game/bot/route.hpp"
#include "game/bot/style.hpp"

namespace drought::bot {

/// Returns the visible rows of the well as the search sees them.
Board board_of(const Well& well);

/// How the bot plays.
struct Options {
  /// The paces on offer, in pieces a second.
  static constexpr std::array paces{0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0};

  Style style = Style::stack;
  double pace = 2;
};

/// Plays either style through a game's ordinary inputs, and picks only the moves that it has found
/// a route to. It keeps to its pace for as long as gravity and the rules' delays allow.
class Pilot {
 public:
  explicit Pilot(Options options = {}) : options_(options) {}

  /// Call this before each tick. In a hurry, the bot ignores its pace and plays as fast as it can.
  Events play(Controls& game, bool hurry);
  /// Returns where the falling piece is going, or nothing if it can reach no place.
  const std::optional<Choice>& target() const { return target_; }

 private:
  Events take_up_piece(Controls& game, bool hurry);
  void plan(const Controls& game, int leisurely_gap);
  Events steer(Controls& game);

  Options options_;
  std::shared_ptr<const Evaluator> evaluator_;
  std::int64_t judged_level_ = -1;
  std::int64_t planned_for_ = -1;
  std::int64_t planned_at_ = 0;
  std::optional<Choice> target_;
  Route route_;
  std::size_t next_tap_ = 0;
  /// The piece is to be dropped at this tick.
  double due_ = 0;
  bool soft_dropping_ = false;
};

}  // namespace drought::bot
