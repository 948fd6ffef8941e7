#include "randomizers/exact/visits.hpp"

#include <Eigen/IterativeLinearSolvers>

#include <numeric>

#include "randomizers/core/progress.hpp"
#include "randomizers/exact/elimination.hpp"

namespace drought {
namespace {

using Matrix = Eigen::SparseMatrix<double, Eigen::RowMajor>;

/// This preconditioner solves the lower triangle. States are numbered as they are reached, so most
/// flow runs forwards, and one sweep follows it through a whole bag. Eigen dictates the names.
class ForwardSweep {
 public:
  template <class Given>
  ForwardSweep& compute(const Given& matrix) {
    lower_ = matrix.template triangularView<Eigen::Lower>();
    return *this;
  }
  Eigen::VectorXd solve(const Eigen::VectorXd& vector) const {
    report_progress({Activity::solving, 4.0 * lower_.nonZeros()});
    return lower_.triangularView<Eigen::Lower>().solve(vector);
  }
  Eigen::ComputationInfo info() const { return Eigen::Success; }

 private:
  Matrix lower_;
};

/// A diagonal entry is the sum of what leaves the state: 1 less what stays would lose a rare exit.
Matrix matrix_of(std::span<const Flow> flows, Eigen::Index size) {
  std::vector<Eigen::Triplet<double>> entries;
  entries.reserve(flows.size() + size);
  std::vector<double> leaving(size);
  for (const Flow& flow : flows) {
    if (flow.to == flow.from) continue;
    leaving[flow.from] += flow.chance;
    if (flow.to != Flow::out) entries.emplace_back(flow.to, flow.from, -flow.chance);
  }
  for (int state = 0; state < size; ++state)
    entries.emplace_back(state, state, leaving[state] > 0 ? leaving[state] : 1);
  Matrix matrix(size, size);
  matrix.setFromTriplets(entries.begin(), entries.end());
  return matrix;
}

/// Returns the visits, or nothing if the residual stays above about `tolerance` times their sum.
std::optional<Eigen::VectorXd> iterate(const Matrix& matrix, const Eigen::VectorXd& start,
                                       double tolerance) {
  Eigen::BiCGSTAB<Matrix, ForwardSweep> solver(matrix);
  solver.setTolerance(tolerance);
  solver.setMaxIterations(300);
  Eigen::VectorXd visits = Eigen::VectorXd::Ones(matrix.rows());
  for (int attempt = 1; attempt <= 20; ++attempt) {
    visits = solver.solveWithGuess(start, visits).eval();
    if (!visits.allFinite()) visits = Eigen::VectorXd::LinSpaced(matrix.rows(), 0, attempt);
    const double missed = (matrix * visits - start).lpNorm<1>();
    if (missed <= 10 * tolerance * visits.lpNorm<1>() && missed <= start.lpNorm<1>() / 100)
      return visits;
  }
  return std::nullopt;
}

struct Approximation {
  std::vector<double> visits;
  /// This estimates the error in the visits, as a share of their sum.
  double error = HUGE_VAL;
};

/// A residual acts like a walk that starts where it is. So the error is estimated as the residual
/// times the mean length of a walk from anywhere, which a second, rough solution gives.
Approximation visits_by_iteration(std::span<const Flow> flows, std::span<const double> given) {
  const auto size = static_cast<Eigen::Index>(given.size());
  const Matrix matrix = matrix_of(flows, size);
  const Eigen::VectorXd start = Eigen::Map<const Eigen::VectorXd>(given.data(), size);
  std::optional<Eigen::VectorXd> visits = iterate(matrix, start, 1e-14);
  const auto from_anywhere =
      visits ? iterate(matrix, Eigen::VectorXd::Ones(size), 1e-3) : std::nullopt;
  if (!from_anywhere) return {};
  const double missed = (matrix * *visits - start).lpNorm<1>() / visits->lpNorm<1>();
  visits = visits->cwiseMax(0).eval();
  return {{visits->data(), visits->data() + size},
          (missed + 1e-16) * std::abs(from_anywhere->mean())};
}

}  // namespace

/// Elimination suits small chains, and long thin ones such as a pity timer's. Iteration suits the
/// large ones that mix quickly, such as a bag's.
std::vector<double> expected_visits(std::span<const Flow> flows, std::span<const double> start) {
  constexpr std::size_t few_states = 400;
  constexpr double some_seconds = 2e9;
  Approximation iterated;
  if (start.size() > few_states) {
    if (flows.size() <= 3 * start.size()) {
      if (auto visits = visits_by_elimination(flows, start, 10.0 * flows.size())) return *visits;
    }
    iterated = visits_by_iteration(flows, start);
    if (iterated.error < 1e-9) return iterated.visits;
  }
  if (auto visits = visits_by_elimination(flows, start, some_seconds)) return *visits;
  if (iterated.error < 1e-6) return iterated.visits;
  throw SolverFailure();
}

Moments moments_of_walk(std::span<const Flow> flows, std::span<const double> start) {
  // A walk of k steps has k visits, and the walks that start at those have k (k + 1) / 2.
  const std::vector<double> visits = expected_visits(flows, start);
  const std::vector<double> onward = expected_visits(flows, visits);
  const double steps = std::accumulate(visits.begin(), visits.end(), 0.0);
  return {steps, 2 * std::accumulate(onward.begin(), onward.end(), 0.0) - steps};
}

}  // namespace drought
