// Players never meet, so one player's distribution is stepped a round at a time, and the game's
// figures are products of it: a seat wins in a round if it finishes, those before it have not yet
// after this round, and those after it had not after the last.
#include "tools/race/exact.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "tools/race/walk.hpp"

namespace drought::race {
namespace {

/// A chance for each number of traps. The last element stands for that many or more.
using ByTraps = std::vector<double>;

double sum(const ByTraps& chances) { return std::accumulate(chances.begin(), chances.end(), 0.0); }

/// Chances by node and number of traps, with a list of the nodes that have any.
class NodeChances {
 public:
  NodeChances(StateId nodes, int depth)
      : depth_(depth), mass_(std::size_t{nodes} * depth), listed_(nodes) {}

  bool empty() const { return occupied_.empty(); }

  void add(StateId node, const double* from, double chance, int traps) {
    if (std::exchange(listed_[node], 1) == 0) occupied_.push_back(node);
    double* to = &mass_[std::size_t{node} * depth_];
    const int fitting = std::max(0, depth_ - traps);
    for (int k = 0; k < fitting; ++k) to[k + traps] += chance * from[k];
    for (int k = fitting; k < depth_; ++k) to[depth_ - 1] += chance * from[k];
  }

  /// Calls `visit(node, chances)` for each node whose chances are not negligible, and zeroes all.
  template <class Visit>
  void drain(Visit visit) {
    for (const StateId node : occupied_) {
      double* chances = &mass_[std::size_t{node} * depth_];
      if (std::reduce(chances, chances + depth_) > 1e-24) visit(node, chances);
      std::fill_n(chances, depth_, 0);
      listed_[node] = 0;
    }
    occupied_.clear();
  }

 private:
  int depth_;
  std::vector<double> mass_;
  std::vector<std::uint8_t> listed_;
  std::vector<StateId> occupied_;
};

class Solver {
 public:
  /// `depth` is how many different numbers of traps are told apart.
  Solver(const Walk& walk, int players, int depth)
      : walk_(walk),
        players_(players),
        depth_(depth),
        playing_(walk.nodes(), depth),
        again_(playing_),
        done_(playing_),
        unfinished_(depth) {
    unfinished_[0] = 1;
    playing_.add(Walk::start, unfinished_.data(), 1, 0);
    summary_.rounds = {0};
    summary_.win_rate.resize(players);
  }

  /// Plays until only this share of games is still going. Returns false if the work ran out.
  bool run(double negligible) {
    while (std::pow(sum(unfinished_), players_) > negligible) {
      if (summary_.rounds.size() > max_rounds || !play_round()) return false;
    }
    return true;
  }

  Summary summary() const {
    Summary summary = summary_;
    while (summary.rounds.size() > 1 && summary.rounds.back() <= 1e-15) summary.rounds.pop_back();
    // These are differences of sums near 1, so anything smaller is rounding.
    const auto share = [](double chance) {
      return Estimate{chance > 1e-10 ? std::min(chance, 1.0) : 0};
    };
    const double all = sum(summary_.rounds);
    summary.any_trap_rate = share(all - no_traps_);
    if (blurred_ > 1e-8) return summary;
    summary.unequal_traps_rate = share(all - equal_traps_);
    if (summary.unequal_traps_rate->value > 0) {
      summary.more_traps_loses_rate = share((all - most_trapped_wins_) / (all - equal_traps_));
    }
    return summary;
  }

 private:
  bool play_round() {
    const ByTraps before = std::exchange(unfinished_, ByTraps(depth_));
    ByTraps finishing(depth_);
    double instantly = 0;
    for (; !playing_.empty() && work_left_ > 0; std::swap(playing_, again_)) {
      playing_.drain([&](StateId node, const double* chances) {
        for (const Walk::Link& link : walk_.links(node))
          (link.ends_turn ? done_ : again_).add(link.to, chances, link.chance, link.traps);
        work_left_ -= std::ssize(walk_.links(node)) * (depth_ + 12);
      });
    }
    done_.drain([&](StateId node, const double* chances) {
      ByTraps& total = node < Walk::start ? finishing : unfinished_;
      for (int traps = 0; traps < depth_; ++traps) total[traps] += chances[traps];
      if (node == Walk::won_instantly) instantly = std::reduce(chances, chances + depth_);
      if (node >= Walk::start) playing_.add(node, chances, 1, 0);
    });
    score_round(before, finishing, instantly);
    return work_left_ > 0;
  }

  void score_round(const ByTraps& before, const ByTraps& finishing, double instantly) {
    double ends = 0;
    for (int seat = 0; seat < players_; ++seat) {
      const auto others = [&](double now, double earlier) {
        return std::pow(now, seat) * std::pow(earlier, players_ - 1 - seat);
      };
      const double unopposed = others(sum(unfinished_), sum(before));
      ends += unopposed * sum(finishing);
      summary_.win_rate[seat].value += unopposed * sum(finishing);
      summary_.instant_win_rate.value += unopposed * instantly;
      no_traps_ += finishing[0] * others(unfinished_[0], before[0]);
      if (players_ > 1) blurred_ += unopposed * finishing.back();
      double now_at_most = 0;
      double earlier_at_most = 0;
      for (int traps = 0; traps < depth_; ++traps) {
        equal_traps_ += finishing[traps] * others(unfinished_[traps], before[traps]);
        most_trapped_wins_ += finishing[traps] * others(now_at_most += unfinished_[traps],
                                                        earlier_at_most += before[traps]);
      }
    }
    summary_.mean_rounds.value += ends * summary_.rounds.size();
    summary_.rounds.push_back(ends);
  }

  const Walk& walk_;
  int players_;
  int depth_;
  std::int64_t work_left_ = 30'000'000'000;
  NodeChances playing_;
  NodeChances again_;
  NodeChances done_;
  ByTraps unfinished_;
  Summary summary_;
  double no_traps_ = 0;
  double equal_traps_ = 0;
  double most_trapped_wins_ = 0;
  /// The chance of a game whose winner had too many traps to compare.
  double blurred_ = 0;
};

}  // namespace

std::optional<Summary> solve(const Race& race) {
  constexpr std::size_t most_cells = 8'000'000;
  const std::optional<Walk> walk = Walk::of(race.board, race.dice);
  if (!walk) return std::nullopt;
  Solver lengths(*walk, race.players, 2);
  if (!lengths.run(1e-16)) return std::nullopt;
  Summary summary = lengths.summary();
  summary.min_rounds = walk->fewest_rounds();
  summary.max_rounds = walk->most_rounds();
  // Comparing traps takes far more work a round, but needs less of the tail.
  for (const int depth : {12, 48, 96, 256, 768}) {
    if (summary.unequal_traps_rate || std::size_t{walk->nodes()} * depth > most_cells) break;
    Solver counts(*walk, race.players, depth);
    if (!counts.run(1e-9)) break;
    const Summary deeper = counts.summary();
    summary.unequal_traps_rate = deeper.unequal_traps_rate;
    summary.more_traps_loses_rate = deeper.more_traps_loses_rate;
  }
  return summary;
}

std::optional<double> solve_mean_rounds(const Race& race) {
  const std::optional<Walk> walk = Walk::of(race.board, race.dice);
  if (!walk) return std::nullopt;
  Solver solver(*walk, race.players, 1);
  if (!solver.run(1e-13)) return std::nullopt;
  return solver.summary().mean_rounds.value;
}

}  // namespace drought::race
