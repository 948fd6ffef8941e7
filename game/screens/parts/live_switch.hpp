#pragma once

#include <optional>

#include "game/match/game.hpp"
#include "game/profile/profile.hpp"

namespace drought {

/// Builds a randomizer's tables if that fits into a frame. Returns false, and warns the player, if
/// it turns out that the randomizer can never deal.
bool try_to_prepare(const Randomizer& randomizer, Profile& profile);

/// Switches the randomizer of one well's pieces or holes, and tells the player what came of it.
/// Play goes on while a large randomizer's tables are built, and it comes in when they are ready.
class LiveSwitch {
 public:
  LiveSwitch(Profile& profile, bool for_holes) : profile_(profile), for_holes_(for_holes) {}

  void request(Game& game, const Randomizer& randomizer);
  /// Call this every frame. Returns true if there is something new to show.
  bool advance(Game& game);
  bool preparing() const { return building_.busy(); }
  /// Returns the randomizer that was last asked for, ready or not, or else the one that is dealing.
  Randomizer chosen(const Game& game) const;
  /// Returns the randomizer that was asked for, if it could not come into this game.
  std::optional<Randomizer> for_next_game(const Game& game) const {
    return switched_in_ || (preparing() && !game.over()) ? std::nullopt : requested_;
  }
  /// Call this after an undo, which takes back the switches that were made since.
  void forget() {
    building_.cancel();
    requested_.reset();
  }

 private:
  void switch_in(Game& game);
  const Queue& queue_of(const Game& game) const {
    return for_holes_ ? game.garbage()->holes() : game.queue();
  }

  Profile& profile_;
  bool for_holes_;
  std::optional<Randomizer> requested_;
  bool switched_in_ = false;
  Background<bool> building_;
  /// This is how many segments the game had when the player was last told that a script failed.
  std::size_t failure_told_ = 0;
};

}  // namespace drought
