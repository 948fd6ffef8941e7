#pragma once

#include "game/session/session.hpp"
#include "game/work/jobs.hpp"

namespace drought {

/// "Dice or cards?": two short games for the player, and two long ones for the bot.
class Tour {
 public:
  enum class Step {
    about_dice,
    play_dice,
    after_dice,
    about_bag,
    play_bag,
    after_bag,
    bot_dice,
    dice_forget,
    bot_bag,
    cards_remember,
    repeats,
  };
  static constexpr int bot_pieces = 3000;

  explicit Tour(Session& session) : session_(session) {}

  /// An errand, after which it stands at its first step and calls `ready`.
  void start(const std::function<void()>& ready);
  /// Goes on, even from a game that has some way to go. Not for the last step.
  void next();
  /// Call it every frame.
  void advance();

  Step step() const { return step_; }
  bool bot_plays() const { return step_ == Step::bot_dice || step_ == Step::bot_bag; }
  std::string title() const;
  /// The one thing that this step has to say.
  std::string sentence() const;
  /// What the bot has been dealt so far.
  const Tally& dice_dealt() const { return dice_dealt_; }
  const Tally& bag_dealt() const { return bag_dealt_; }

 private:
  /// Found afresh, so that none of it can go out of date.
  struct Facts {
    Seed seed = 0;
    /// Under that seed: the length of the drought, and the position of the I that ends it.
    std::uint64_t drought = 0;
    std::uint64_t relief = 0;
    Figures dice;
    Figures bag;
  };

  static Facts find_facts();
  void play(const char* randomizer, bool bot);
  std::int64_t pieces_to_play() const;

  Session& session_;
  Facts facts_;
  Step step_ = Step::about_dice;
  Tally dice_dealt_;
  Tally bag_dealt_;
};

}  // namespace drought
