#include "randomizers/exact/fair_entropy.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "randomizers/core/progress.hpp"
#include "randomizers/exact/constraint_graph.hpp"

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
  Tuner(const Constraints& constraints, const ConstraintGraph& graph)
      : graph_(graph),
        symbols_(constraints.symbols),
        right_(graph.states, 1.0 / graph.states),
        left_(right_),
        sweeps_left_(std::min(3e4, 3e9 / static_cast<double>(graph.moves.size()))) {
    weights_.fill(1);
    const Groups alike = constraints.groups();
    for (int piece = 1; piece < symbols_; ++piece) {
      if (alike.of(piece) == piece)
        targets_.push_back(
            {piece, static_cast<double>(alike.members(piece, symbols_).count()) / symbols_});
    }
    if (constraints.repeat_rate > 0.0) targets_.push_back({repeats, *constraints.repeat_rate});
  }

  /// Returns true if it found weights that give every target its share.
  bool tune() {
    std::vector<Numbers> jacobian;
    double last_error = 1;
    for (int round = 0; round < 80 && sweeps_left_ > 0; ++round) {
      const double tolerance = std::clamp(last_error * 1e-5, finest, 1e-6);
      const Numbers errors = errors_at(tolerance);
      const double error = largest_size(errors);
      if (error < 1e-11 && tolerance == finest) return sweeps_left_ > 0;
      impossible_ = proves_impossible();
      if (impossible_ || !std::isfinite(growth_)) return false;
      if (jacobian.empty() || error > last_error / 8) jacobian = jacobian_at(errors, tolerance);
      last_error = error;
      const Numbers steps = solution_of(jacobian, errors);
      const double damping = std::max(1.0, largest_size(steps));
      for (std::size_t i = 0; i < targets_.size(); ++i) {
        const double step = steps[i] / damping;
        weights_[targets_[i].index] *= (2 - step) / (2 + step);  // This is about exp(-step).
      }
    }
    return false;
  }

  bool impossible() const { return impossible_; }

  std::vector<AgeChoice> table() const {
    std::vector<AgeChoice> choices(std::size_t{graph_.states} * symbols_);
    report_progress(
        {Activity::building_tables, steps_per_kept_byte * sizeof(AgeChoice) * choices.size()});
    for (const ConstraintGraph::Move& move : graph_.moves) {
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
  struct Target {
    int index = 0;
    double share = 0;
  };

  double weight_of(const ConstraintGraph::Move& move) const {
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
      for (const ConstraintGraph::Move& move : graph_.moves)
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

  Numbers errors_at(double tolerance) {
    using Move = ConstraintGraph::Move;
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
    Numbers errors;
    for (const Target& target : targets_)
      errors.push_back(flows[target.index] / all - target.share);
    return errors;
  }

  std::vector<Numbers> jacobian_at(const Numbers& errors, double tolerance) {
    constexpr double nudge = 1.0 / 64;
    std::vector<Numbers> jacobian;
    for (const Target& target : targets_) {
      const double weight = weights_[target.index];
      weights_[target.index] *= 1 + nudge;
      Numbers slope = errors_at(tolerance);
      weights_[target.index] = weight;
      for (std::size_t i = 0; i < slope.size(); ++i) slope[i] = (slope[i] - errors[i]) / nudge;
      // A weight that has no effect yet must still be moved in the right direction.
      slope[jacobian.size()] = std::max(slope[jacobian.size()], 0.0) + 100 * tolerance;
      jacobian.push_back(slope);
    }
    return jacobian;
  }

  /// Returns true if no sequence can have the target shares. At any weights, `bound` is an upper
  /// bound on the entropy of such a sequence, and no entropy is below zero.
  bool proves_impossible() const {
    double bound = std::log(growth_);
    for (const Target& target : targets_) bound -= target.share * std::log(weights_[target.index]);
    return bound < -1e-3;
  }

  const ConstraintGraph& graph_;
  int symbols_;
  std::vector<Target> targets_;
  ByGroup weights_{};
  Numbers right_;
  Numbers left_;
  double growth_ = 1;
  bool impossible_ = false;
  double sweeps_left_;
};

}  // namespace

FairTable fair_entropy_table(const Constraints& constraints) {
  const ConstraintGraph graph(constraints);
  if (graph.states == 0) return {.impossible = true};
  Tuner tuner(constraints, graph);
  if (tuner.tune()) return {tuner.table()};
  return {.impossible = tuner.impossible()};
}

}  // namespace drought
