#pragma once

#include <vector>

#include "tools/race/rules/table_rules.hpp"

namespace drought::race {

/// Follows one player's chances with a plain die, a round at a time, and counts no traps. A square
/// is landed on from the six before it, so a roll is a moving sum over the whole board, put right
/// at the few special squares. That is many times faster than following a StateGraph's links.
class DieSweep {
 public:
  /// The board must outlive this object, and have no house rule.
  explicit DieSweep(const Board& board);

  /// Plays a round, and returns the chance that the player has still not finished.
  double play_round();

 private:
  static constexpr int faces = 6;

  /// These are the chances of the few spots that cannot be swept.
  struct SparseChances {
    std::vector<double> chances;
    std::vector<Spot> spots;

    double& at(Spot spot) { return chances[3 * spot.square + static_cast<int>(spot.stance)]; }
  };

  void sweep();
  void roll_one_by_one(SparseChances& players);
  void arrive(const Step& step, double chance);
  double trim();

  TableRules rules_;
  int finish_;
  std::vector<int> special_;
  /// The chance of being ready on each square, which is 0 outside [first_, end_). `faces` zeroes
  /// stand before square 0.
  std::vector<double> ready_;
  std::vector<double> next_;
  int first_ = 0;
  int end_ = 1;
  SparseChances moving_;
  SparseChances again_;
  SparseChances skipping_;
  /// These steps of work have not been reported yet.
  double steps_ = 0;
};

}  // namespace drought::race
