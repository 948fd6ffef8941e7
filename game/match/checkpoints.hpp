#pragma once

#include <memory>
#include <vector>

#include "game/match/game.hpp"

namespace drought {

/// A place in a game.
struct Moment {
  enum class By {
    ticks,   ///< so many have passed
    placed,  ///< so many pieces have locked, and the next has appeared
    taken,   ///< so many have left the queue
  };

  By by = By::ticks;
  std::int64_t count = 0;

  /// Returns how far the game has come by this moment's measure.
  std::int64_t reading(const Game& game) const;
  bool has_come(const Game& game) const { return game.over() || reading(game) >= count; }
};

/// Copies of a game, spread evenly over it, so that going back need not start from the beginning.
/// There are never more than 64: as the game grows, so does the space between them.
class Checkpoints {
 public:
  /// Call this often. It costs next to nothing unless a copy is due.
  void note(const Game& game) {
    if (steps_in(game) >= next_ && !game.over()) add(game);
  }
  /// Returns the latest copy that is short of the moment, or null.
  const Game* before(Moment moment) const;
  /// Forgets the copies that lie beyond this game, which has been taken back.
  void cut_to(const Game& game);

 private:
  static std::int64_t steps_in(const Game& game) {
    return game.ticks() + static_cast<std::int64_t>(game.moves());
  }
  void add(const Game& game);

  std::vector<std::shared_ptr<const Game>> games_;
  std::int64_t spacing_ = 512;
  std::int64_t next_ = spacing_;
};

}  // namespace drought
