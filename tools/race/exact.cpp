// Players never meet, so one player's distribution is stepped a round at a time, and the game's
// figures are products of it: a seat wins in a round if it finishes, those before it have not yet
// after this round, and those after it had not after the last.
#include "tools/race/exact.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "randomizers/core/headway.hpp"
#include "tools/race/die_sweep.hpp"
#include "tools/race/node_chances.hpp"
#include "tools/race/walk.hpp"

namespace drought::race {
namespace {

/// A chance for each number of traps. The last element stands for that many or more.
using ByTraps = std::vector<double>;

double sum(const ByTraps& chances) { return std::accumulate(chances.begin(), chances.end(), 0.0); }

/// Whether so many links can be followed in some seconds.
bool affordable(std::uint64_t links, int depth) { return links * (depth + 12) < 30'000'000'000; }

template <int Depth>
class Solver {
 public:
  /// `depth` is how many different numbers of traps are told apart.
  Solver(const Walk& walk, int players, int depth = Depth)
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

  std::uint64_t links_followed() const { return links_; }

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
    for (; !playing_.empty() && affordable(links_, depth_); std::swap(playing_, again_)) {
      std::uint64_t links = 0;
      playing_.drain([&](StateId node, const double* chances) {
        // A copy of a few can stay in registers.
        std::array<double, Depth> few{};
        if (Depth != 0) chances = std::copy_n(chances, Depth, few.data()) - Depth;
        for (const Walk::Link& link : walk_.links(node)) {
          if (link.ends_turn) [[likely]] {
            done_.add(link.to, chances, link.chance, link.traps);
          } else {
            again_.add(link.to, chances, link.chance, link.traps);
          }
        }
        links += walk_.links(node).size();
      });
      links_ += links;
      report({"Solving", links * (2 + depth_ / 2.0)});
    }
    done_.drain([&](StateId node, const double* chances) {
      ByTraps& total = node < Walk::start ? finishing : unfinished_;
      for (int traps = 0; traps < done_.depth(); ++traps) total[traps] += chances[traps];
      if (node == Walk::won_instantly) instantly = std::reduce(chances, chances + depth_);
      if (node >= Walk::start) playing_.add(node, chances, 1, 0);
    });
    score_round(before, finishing, instantly);
    return affordable(links_, depth_);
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
  std::uint64_t links_ = 0;
  NodeChances<Depth> playing_;
  NodeChances<Depth> again_;
  NodeChances<Depth> done_;
  ByTraps unfinished_;
  Summary summary_;
  double no_traps_ = 0;
  double equal_traps_ = 0;
  double most_trapped_wins_ = 0;
  /// The chance of a game whose winner had too many traps to compare.
  double blurred_ = 0;
};

/// The mean is the sum, over the rounds, of the chance that nobody has finished before each.
std::optional<double> mean_rounds_with_die(const Race& race) {
  DieSweep player(race.board);
  double mean = 0;
  double going = 1;
  within_budget(1e10, [&] {
    for (std::uint64_t round = 0; going > 1e-13 && round < max_rounds; ++round) {
      mean += going;
      going = std::pow(player.play_round(), race.players);
    }
  });
  return going > 1e-13 ? std::nullopt : std::optional(mean);
}

/// Leaves as much as it has found so far in `found`.
void solve_into(const Race& race, std::optional<Summary>& found) {
  constexpr std::size_t most_cells = 8'000'000;
  const TableRules rules(race.board);
  const std::optional<Walk> walk = Walk::of(race, rules);
  if (!walk) return;
  // Comparing traps takes far more work a round, but needs less of the tail.
  constexpr double tail_for_traps = 1e-9;
  Solver<2> lengths(*walk, race.players);
  if (!lengths.run(tail_for_traps)) return;
  const std::uint64_t links_for_traps = lengths.links_followed();
  if (!lengths.run(1e-16)) return;
  Summary& summary = found.emplace(lengths.summary());
  summary.min_rounds = walk->fewest_rounds();
  summary.max_rounds = walk->most_rounds();
  for (const int depth : {12, 48, 96, 256, 768}) {
    if (summary.unequal_traps_rate || std::size_t{walk->nodes()} * depth > most_cells) break;
    if (!affordable(links_for_traps, depth)) break;
    Solver<0> counts(*walk, race.players, depth);
    if (!counts.run(tail_for_traps)) break;
    const Summary deeper = counts.summary();
    summary.unequal_traps_rate = deeper.unequal_traps_rate;
    summary.more_traps_loses_rate = deeper.more_traps_loses_rate;
  }
}

}  // namespace

std::optional<Summary> solve(const Race& race, double steps) {
  std::optional<Summary> found;
  within_budget(steps, [&] { solve_into(race, found); });
  return found;
}

std::optional<double> solve_mean_rounds(const Race& race) {
  if (!race.deck && !race.board.house_rule()) return mean_rounds_with_die(race);
  const std::optional<Walk> walk = Walk::of(race, TableRules(race.board));
  if (!walk) return std::nullopt;
  Solver<1> solver(*walk, race.players);
  if (!solver.run(1e-13)) return std::nullopt;
  return solver.summary().mean_rounds.value;
}

}  // namespace drought::race
