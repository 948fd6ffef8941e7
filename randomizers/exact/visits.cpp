#include "randomizers/exact/visits.hpp"

#include <Eigen/IterativeLinearSolvers>
#include <Eigen/LU>

#include "randomizers/core/headway.hpp"

namespace drought {
namespace {

using Matrix = Eigen::SparseMatrix<double, Eigen::RowMajor>;
constexpr Eigen::Index most_for_dense = 400;

/// States are numbered in the order they are reached, so most flow runs forwards, and one sweep
/// follows it through a whole bag. The names are those that Eigen asks of a preconditioner.
class ForwardSweep {
 public:
  template <class Given>
  ForwardSweep& compute(const Given& matrix) {
    lower_ = matrix.template triangularView<Eigen::Lower>();
    return *this;
  }
  Eigen::VectorXd solve(const Eigen::VectorXd& vector) const {
    report({"Solving", 4.0 * lower_.nonZeros()});
    return lower_.triangularView<Eigen::Lower>().solve(vector);
  }
  Eigen::ComputationInfo info() const { return Eigen::Success; }

 private:
  Matrix lower_;
};

Eigen::VectorXd solve(const Matrix& matrix, const Eigen::VectorXd& start) {
  if (matrix.rows() <= most_for_dense) return Eigen::MatrixXd(matrix).partialPivLu().solve(start);
  Eigen::BiCGSTAB<Matrix, ForwardSweep> solver(matrix);
  solver.setTolerance(1e-14);
  solver.setMaxIterations(300);
  Eigen::VectorXd visits = Eigen::VectorXd::Ones(matrix.rows());
  for (int attempt = 1; attempt <= 20; ++attempt) {
    visits = solver.solveWithGuess(start, visits).eval();
    if (!visits.allFinite()) visits = Eigen::VectorXd::LinSpaced(matrix.rows(), 0, attempt);
    if ((matrix * visits - start).lpNorm<1>() <= 1e-13 * visits.lpNorm<1>()) return visits;
  }
  throw SolverFailure();
}

}  // namespace

std::vector<double> expected_visits(std::span<const Flow> flows, std::span<const double> start) {
  const auto size = static_cast<Eigen::Index>(start.size());
  std::vector<Eigen::Triplet<double>> entries;
  entries.reserve(flows.size() + start.size());
  for (int state = 0; state < size; ++state) entries.emplace_back(state, state, 1);
  for (const Flow& flow : flows) entries.emplace_back(flow.to, flow.from, -flow.chance);
  Matrix matrix(size, size);
  matrix.setFromTriplets(entries.begin(), entries.end());
  const Eigen::VectorXd visits =
      solve(matrix, Eigen::Map<const Eigen::VectorXd>(start.data(), size)).cwiseMax(0);
  return {visits.data(), visits.data() + size};
}

}  // namespace drought
