#pragma once

#include <algorithm>
#include <vector>

#include "tools/race/board.hpp"

namespace drought::race {

enum class Stance : std::uint8_t { ready, rolling_back, skipping, won, won_instantly };

/// Where one player is, and what they must do next.
struct Spot {
  int square = 0;
  Stance stance = Stance::ready;

  bool finished() const { return stance >= Stance::won; }
};

/// What one roll, or one skipped turn, comes to.
struct Step {
  Spot to;
  int traps = 0;
  bool ends_turn = true;
  /// The square that the roll reached, before its effect; -1 if the player did not move.
  int landed = -1;
};

/// The rules as a family plays them. The simulations and the solver all take their steps from here.
class TableRules {
 public:
  explicit TableRules(const Board& board);

  /// A player who is skipping ignores the face.
  Step step(Spot from, int face) const {
    if (from.stance == Stance::skipping) return {{from.square}};
    if (from.stance == Stance::rolling_back) return landings_[std::max(0, from.square - face)];
    const int excess = from.square + face - finish_;
    if (excess <= 0) return landings_[from.square + face];
    if (overshoot_ == Overshoot::stay) return {{from.square}};
    return landings_[overshoot_ == Overshoot::win ? finish_ : std::max(0, finish_ - excess)];
  }

  int most_traps_in_a_roll() const { return std::ranges::max(landings_, {}, &Step::traps).traps; }

 private:
  int finish_;
  Overshoot overshoot_;
  std::vector<Step> landings_;
};

}  // namespace drought::race
