#include "randomizers/exact/fair_entropy.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "randomizers/core/progress.hpp"
#include "randomizers/exact/promise_graph.hpp"

// Weights decide sequences, so they come from + - * / alone, in a fixed order, on every platform.
namespace drought {
namespace {

using Numbers = std::vector<double>;

/// Solves a small symmetric, positive system of equations by Gauss-Jordan elimination.
Numbers solution_of(std::vector<Numbers> rows, Numbers sides) {
  for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (row == pivot) continue;
      const double factor = rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t i = 0; i < rows.size(); ++i) rows[row][i] -= factor * rows[pivot][i];
      sides[row] -= factor * sides[pivot];
    }
  }
  for (std::size_t i = 0; i < rows.size(); ++i) sides[i] /= rows[i][i];
  return sides;
}

double largest_size(const Numbers& numbers) {
  double largest = 0;
  for (const double number : numbers) largest = std::max(largest, std::abs(number));
  return largest;
}

/// The Tuner runs Newton's method on the weights' logarithms, until every target share is met.
class Tuner {
 public:
  Tuner(const Promises& promises, const PromiseGraph& graph)
      : graph_(graph),
        symbols_(promises.symbols),
        right_(graph.states, 1.0 / graph.states),
        left_(right_),
        sweeps_left_(std::min(3e4, 3e9 / static_cast<double>(graph.moves.size()))) {
    weights_.fill(1);
    const Groups alike = promises.groups();
    for (int piece = 1; piece < symbols_; ++piece) {
      if (alike.of(piece) == piece)
        dials_.push_back(
            {piece, static_cast<double>(alike.members(piece, symbols_).count()) / symbols_});
    }
    if (promises.repeat_rate > 0.0) dials_.push_back({repeats, *promises.repeat_rate});
  }

  /// Returns true if it found weights that give every target its share.
  bool tune() {
    std::vector<Numbers> slopes;
    double last_miss = 1;
    for (int round = 0; round < 80 && sweeps_left_ > 0; ++round) {
      const double tolerance = std::clamp(last_miss * 1e-5, finest, 1e-6);
      const Numbers misses = misses_at(tolerance);
      const double miss = largest_size(misses);
      if (miss < 1e-11 && tolerance == finest) return sweeps_left_ > 0;
      hopeless_ = is_hopeless();
      if (hopeless_ || !std::isfinite(growth_)) return false;
      if (slopes.empty() || miss > last_miss / 8) slopes = slopes_at(misses, tolerance);
      last_miss = miss;
      const Numbers turns = solution_of(slopes, misses);
      const double damping = std::max(1.0, largest_size(turns));
      for (std::size_t i = 0; i < dials_.size(); ++i) {
        const double turn = turns[i] / damping;
        weights_[dials_[i].index] *= (2 - turn) / (2 + turn);  // This is about exp(-step).
      }
    }
    return false;
  }

  bool hopeless() const { return hopeless_; }

  std::vector<AgeChoice> table() const {
    std::vector<AgeChoice> choices(std::size_t{graph_.states} * symbols_);
    report_progress(
        {Activity::building_tables, steps_per_kept_byte * sizeof(AgeChoice) * choices.size()});
    for (const PromiseGraph::Move& move : graph_.moves) {
      const double chance = weight_of(move) * right_[move.to] / (growth_ * right_[move.from]);
      choices[move.from * symbols_ + move.rank] = {
          std::max<Weight>(1, static_cast<Weight>(std::min(1.0, chance) * 0x1p48)), move.to};
    }
    for (std::size_t at = 0; at < graph_.openings.size() * symbols_; ++at) {
      choices[at].opens = true;
      choices[at].group = graph_.openings[at / symbols_][at % symbols_];
    }
    return choices;
  }

 private:
  static constexpr double finest = 1e-13;
  /// Weights and shares are indexed by group, and have one more element for repeats.
  static constexpr int repeats = max_symbols;
  using ByGroup = std::array<double, max_symbols + 1>;
  struct Dial {
    int index = 0;
    double share = 0;
  };

  double weight_of(const PromiseGraph::Move& move) const {
    const std::array for_rank{weights_[repeats], 1.0};
    return weights_[move.group] * for_rank[std::min<int>(move.rank, 1)];
  }

  /// Finds a leading eigenvector by power iteration, damped so that a near-periodic chain settles.
  template <auto From, auto To>
  void settle(Numbers& vector, double tolerance) {
    Numbers image(vector.size());
    for (double change = 1; change > tolerance && --sweeps_left_ > 0;) {
      report_progress({Activity::building_tables, 2.0 * graph_.moves.size()});
      std::ranges::fill(image, 0);
      for (const PromiseGraph::Move& move : graph_.moves)
        image[move.*To] += weight_of(move) * vector[move.*From];
      growth_ = std::accumulate(image.begin(), image.end(), 0.0);
      const double scale = 0.75 / growth_;
      change = 0;
      for (std::size_t id = 0; id < vector.size(); ++id) {
        const double mixed = 0.25 * vector[id] + scale * image[id];
        change += std::abs(mixed - vector[id]);
        vector[id] = mixed;
      }
    }
  }

  Numbers misses_at(double tolerance) {
    using Move = PromiseGraph::Move;
    settle<&Move::from, &Move::to>(left_, tolerance);
    settle<&Move::to, &Move::from>(right_, tolerance);
    ByGroup flows{};
    double all = 0;
    for (const Move& move : graph_.moves) {
      const double flow = left_[move.from] * weight_of(move) * right_[move.to];
      all += flow;
      flows[move.group] += flow;
      flows[repeats] += move.rank == 0 ? flow : 0;
    }
    Numbers misses;
    for (const Dial& dial : dials_) misses.push_back(flows[dial.index] / all - dial.share);
    return misses;
  }

  std::vector<Numbers> slopes_at(const Numbers& misses, double tolerance) {
    constexpr double nudge = 1.0 / 64;
    std::vector<Numbers> slopes;
    for (const Dial& dial : dials_) {
      const double weight = weights_[dial.index];
      weights_[dial.index] *= 1 + nudge;
      Numbers slope = misses_at(tolerance);
      weights_[dial.index] = weight;
      for (std::size_t i = 0; i < slope.size(); ++i) slope[i] = (slope[i] - misses[i]) / nudge;
      // A weight that has no effect yet must still be moved in the right direction.
      slope[slopes.size()] = std::max(slope[slopes.size()], 0.0) + 100 * tolerance;
      slopes.push_back(slope);
    }
    return slopes;
  }

  /// Returns true if no sequence can have the target shares. At any weights, `bound` is an upper
  /// bound on the entropy of such a sequence, and no entropy is below zero.
  bool is_hopeless() const {
    double bound = std::log(growth_);
    for (const Dial& dial : dials_) bound -= dial.share * std::log(weights_[dial.index]);
    return bound < -1e-3;
  }

  const PromiseGraph& graph_;
  int symbols_;
  std::vector<Dial> dials_;
  ByGroup weights_{};
  Numbers right_;
  Numbers left_;
  double growth_ = 1;
  bool hopeless_ = false;
  double sweeps_left_;
};

}  // namespace

FairTable fair_entropy_table(const Promises& promises) {
  const PromiseGraph graph(promises);
  if (graph.states == 0) return {.impossible = true};
  Tuner tuner(promises, graph);
  if (tuner.tune()) return {tuner.table()};
  return {.impossible = tuner.hopeless()};
}

}  // namespace drought
