#pragma once

#include "game/bot/style.hpp"
#include "game/bot/route.hpp"

namespace drought {

/// How the bot plays.
struct BotManner {
  /// In pieces a second.
  static constexpr std::array paces{0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0};

  bot::Style style = bot::Style::stack;
  double pace = 2;
};

/// Plays either style through a game's ordinary inputs, and picks only the moves that it has found
/// a route to. It keeps to its pace for as long as gravity and the rules' delays allow.
class PacedPilot {
 public:
  explicit PacedPilot(BotManner manner) : manner_(manner) {}

  /// Call it before each tick. In a hurry, it forgets its pace.
  Events play(Game& game, bool hurry);
  /// Where the falling piece is bound. Empty if it can get nowhere.
  const std::optional<bot::Choice>& target() const { return target_; }

 private:
  Events take_up_piece(Game& game, bool hurry);
  void plan(const Game& game, int leisurely_gap);
  Events steer(Game& game);

  BotManner manner_;
  std::shared_ptr<const bot::Judge> judge_;
  std::int64_t judged_level_ = -1;
  std::int64_t planned_for_ = -1;
  std::int64_t planned_at_ = 0;
  std::optional<bot::Choice> target_;
  Route route_;
  std::size_t next_tap_ = 0;
  /// The tick at which the piece is to be dropped.
  double due_ = 0;
  bool soft_dropping_ = false;
};

}  // namespace drought
