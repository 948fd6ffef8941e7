#pragma once

#include <cmath>

#include "tools/race/solve/flow.hpp"

namespace drought::race {

/// Adds up a game's figures from a flow, a round at a time. `Depth` is as for NodeChances.
///
/// Where players never meet, the flow is one player's, and the figures are products of it: a seat
/// wins in a round if it finishes, those before it have not yet after this round, and those after
/// it had not after the last. Where they meet, the flow is the game's own. A depth of 2 then counts
/// both players' traps together, and a greater one the first player's lead in them.
template <int Depth>
class Solver {
 public:
  /// `depth` is how many different numbers of traps are told apart.
  Solver(const Race& race, const StateGraph& graph, int depth = Depth, double least = 1e-24)
      : players_(race.players),
        meet_(race.players_meet()),
        origin_(meet_ && depth > 2 ? depth / 2 : 0),
        flow_(graph, depth, origin_, least),
        unfinished_(depth),
        wins_(players_) {
    unfinished_[origin_] = 1;
  }

  /// Returns the chance that the game has not ended.
  double going() const { return meet_ ? sum(unfinished_) : std::pow(sum(unfinished_), players_); }
  /// Element n is the chance of a win in round n.
  const std::vector<double>& wins_by_round() const { return wins_by_round_; }
  Flow<Depth>& flow() { return flow_; }

  /// Returns false if the work ran out.
  bool play_round() {
    wins_by_round_.push_back(0);
    if (meet_) {
      for (int seat = 0; seat < players_; ++seat)
        score_turn(seat, flow_.play_turn(seat > 0 && origin_ > 0 ? -1 : 1));
    } else {
      score_round(flow_.play_turn());
    }
    return !flow_.exhausted() && wins_by_round_.size() <= max_rounds + 1;
  }

  /// Plays until the games still going are this share of those won. Returns false if the work ran
  /// out.
  bool run(double negligible) {
    while (going() > negligible * (won() > 0 ? won() / (won() + draws_) : 1)) {
      if (!play_round()) return false;
    }
    return true;
  }

  /// Returns the figures, but for the shortest game, the longest and the landings, which the graph
  /// works out.
  Summary summary() const {
    // These are differences of sums near 1, so anything smaller is rounding.
    const auto share = [](double chance) {
      return Estimate{chance > 1e-10 ? std::min(chance, 1.0) : 0};
    };
    Summary summary{.draw_rate = {won() > 0 ? draws_ : 1},
                    .any_trap_rate = share(won() + draws_ - no_traps_),
                    .instant_win_rate = {instant_wins_}};
    for (const double chance : wins_) summary.win_rate.push_back({chance});
    if (won() > 0) add_lengths(summary);
    if (uncompared_ > 1e-8) return summary;
    summary.unequal_traps_rate = share(won() + draws_ - equal_wins_ - equal_draws_);
    if (share(won() - equal_wins_).value > 0)
      summary.more_traps_loses_rate = share((won() - most_trapped_wins_) / (won() - equal_wins_));
    return summary;
  }

 private:
  double won() const { return sum(wins_); }

  void add_lengths(Summary& summary) const {
    const double all = won();
    double& mean = summary.mean_rounds.emplace().value;
    for (const double chance : wins_by_round_) {
      mean += chance / all * summary.rounds.size();
      summary.rounds.push_back(chance / all);
    }
    while (summary.rounds.size() > 1 && summary.rounds.back() <= 1e-15) summary.rounds.pop_back();
  }

  /// `unopposed` is the chance that no other player has won first, if the turn does not tell.
  void add_wins(int seat, const Turn& turn, double unopposed) {
    wins_by_round_.back() += unopposed * sum(turn.won);
    wins_[seat] += unopposed * sum(turn.won);
    instant_wins_ += unopposed * turn.instantly;
  }

  /// Adds up one round of a game in which the players never meet.
  void score_round(const Turn& turn) {
    const ByTraps before = std::exchange(unfinished_, turn.unfinished);
    double turns_played = 0;
    for (int seat = 0; seat < players_; ++seat) {
      const auto others = [&](double now, double earlier) {
        return std::pow(now, seat) * std::pow(earlier, players_ - 1 - seat);
      };
      const double unopposed = others(sum(unfinished_), sum(before));
      add_wins(seat, turn, unopposed);
      turns_played += unopposed;
      no_traps_ += turn.won[0] * others(unfinished_[0], before[0]);
      if (players_ > 1) uncompared_ += unopposed * turn.won.back();
      double now_at_most = 0;
      double earlier_at_most = 0;
      for (std::size_t traps = 0; traps < before.size(); ++traps) {
        equal_wins_ += turn.won[traps] * others(unfinished_[traps], before[traps]);
        most_trapped_wins_ += turn.won[traps] * others(now_at_most += unfinished_[traps],
                                                       earlier_at_most += before[traps]);
      }
    }
    flow_.count_visits(turns_played);
  }

  /// Adds up one turn of a game in which the players meet.
  void score_turn(int seat, const Turn& turn) {
    unfinished_ = turn.unfinished;
    add_wins(seat, turn, 1);
    flow_.count_visits(1);
    draws_ += sum(turn.drawn);
    no_traps_ += turn.won[0] + turn.drawn[0];
    for (int traps = 0; traps < std::ssize(unfinished_); ++traps) {
      const int lead = players_ == 1 ? 0 : (traps - origin_) * (seat == 0 ? 1 : -1);
      equal_wins_ += lead == 0 ? turn.won[traps] : 0;
      equal_draws_ += lead == 0 ? turn.drawn[traps] : 0;
      most_trapped_wins_ += lead >= 0 ? turn.won[traps] : 0;
    }
    if (players_ == 1) return;
    // A lead at either end stands for any beyond, so it cannot be followed back from there.
    uncompared_ += origin_ > 0 ? unfinished_.front() + unfinished_.back()
                               : turn.won.back() + turn.drawn.back();
  }

  int players_;
  bool meet_;
  /// The element of a ByTraps that a game starts in.
  int origin_;
  Flow<Depth> flow_;
  ByTraps unfinished_;
  std::vector<double> wins_by_round_{0};
  std::vector<double> wins_;
  double draws_ = 0;
  double instant_wins_ = 0;
  double no_traps_ = 0;
  double equal_wins_ = 0;
  double equal_draws_ = 0;
  double most_trapped_wins_ = 0;
  /// The chance of a game with too many traps to compare.
  double uncompared_ = 0;
};

}  // namespace drought::race
