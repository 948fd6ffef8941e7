#pragma once

#include <array>
#include <vector>

#include "game/match/queue.hpp"

namespace drought {

/// The holes that one randomizer has placed since it last came in.
struct HoleCounts {
  /// This is the position of the first among all the holes.
  std::size_t start = 0;
  std::array<std::int64_t, Well::width> by_column{};
  std::int64_t holes = 0;
  /// This many were in the same column as the one before.
  std::int64_t repeats = 0;
  int last = -1;
};

/// The garbage of one well: what is owed to it, and where its holes go. A copy goes on by itself.
class Garbage {
 public:
  explicit Garbage(const Setup& setup);

  // Each of the next two returns the column of the hole in each row that is to rise.
  std::vector<int> opening();
  /// `field` is as the lock has left it.
  std::vector<int> after(const Lock& lock, const Playfield& field, std::int64_t tick);

  /// Makes an attack, which first cancels what is waiting. Returns the rows that are left to send.
  int attack(int rows);
  void receive(int rows, std::int64_t tick);
  /// Returns the rows that are waiting. Given a tick, it counts only those that can enter by then.
  int waiting(std::int64_t tick = INT64_MAX) const;
  /// Returns the rows of all attacks so far, cancelled or not.
  std::int64_t attacked() const { return attacked_; }

  Queue& holes() { return holes_; }
  const Queue& holes() const { return holes_; }
  const HoleCounts& counts() const { return counts_; }

 private:
  struct Attack {
    int rows = 0;
    std::int64_t ready_at = 0;
    /// This is the column of its last row's hole, once any of its rows has entered.
    std::optional<int> hole;
  };

  int next_hole();
  std::vector<int> next_holes(int rows);
  std::vector<int> let_in(std::int64_t tick);

  int rows_to_dig_;
  int messiness_;
  Queue holes_;
  HoleCounts counts_;
  RandomBits bits_;
  /// The oldest comes first.
  std::vector<Attack> attacks_;
  std::int64_t attacked_ = 0;
};

}  // namespace drought
