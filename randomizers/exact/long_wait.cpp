#include "randomizers/exact/long_wait.hpp"

#include <Eigen/Core>

#include <cmath>
#include <memory>

namespace drought {
namespace {

/// Returns the flows between games, which are numbered by node and then by count. A game at the
/// dead end has none.
std::vector<Flow> flows_between(const FirstPassage& games) {
  const std::uint32_t size = games.goal().size;
  std::vector<Flow> flows;
  for (StateId from = 0; from < games.view().nodes() * size; ++from) {
    if (from / size == games.goal().dead_end) continue;
    games.view().for_each_edge(from / size, [&](StateId to, bool hit, const Edge& edge) {
      const std::uint32_t count = from % size + (hit ? 1 : 0);
      flows.push_back({from, count == size ? Flow::out : to * size + count, edge.chance});
    });
  }
  return flows;
}

}  // namespace

bool suits_doubling(const FirstPassage& games, std::size_t draws_made) {
  constexpr std::size_t most_states = 400;
  return games.goal().count == FirstPassage::Count::hits &&
         std::size_t{games.view().nodes()} * games.goal().size <= most_states &&
         (draws_made > 1'000'000 || games.work() > 3e8);
}

WaitTime finish_by_doubling(const FirstPassage& games, std::vector<double> listed, double never) {
  const std::uint32_t size = games.goal().size;
  const std::vector<Flow> flows = flows_between(games);
  std::vector<double> going(std::size_t{games.view().nodes()} * size);
  games.for_each_game([&](StateId node, std::uint32_t count, double chance) {
    going[node * size + count] = chance;
  });

  // Column n has where state n leads. The goal is the last state, and like a dead end is never
  // left.
  const auto goal = static_cast<Eigen::Index>(going.size());
  Eigen::MatrixXd power = Eigen::MatrixXd::Zero(goal + 1, goal + 1);
  for (const Flow& flow : flows)
    power(flow.to == Flow::out ? goal : flow.to, flow.from) += flow.chance;
  Eigen::VectorXd ended(goal + 1);
  for (Eigen::Index state = 0; state <= goal; ++state) {
    ended[state] = power.col(state).sum() == 0 ? 1 : 0;
    power(state, state) += ended[state];
  }
  Eigen::VectorXd start = Eigen::VectorXd::Zero(goal + 1);
  start.head(goal) = Eigen::Map<const Eigen::VectorXd>(going.data(), goal);

  const auto powers = std::make_shared<std::vector<Eigen::MatrixXd>>();
  Eigen::VectorXd last;
  do {
    if (powers->size() == 60) throw QuestionTooLarge();
    report_progress({Activity::solving, 0.3 * std::pow(goal, 3)});
    if (!powers->empty()) power = power * power;
    // Each column is scaled back to a sum of 1, or its rounding error would double with the draws.
    power = (power.array() < 1e-150).select(0, power);
    power.array().rowwise() /= power.colwise().sum().eval().array();
    powers->push_back(power);
    last = power * start;
  } while (last.dot(Eigen::VectorXd::Ones(goal + 1) - ended) > negligible_chance);

  const auto within = [powers, start, goal, all = last[goal]](std::uint64_t draws) {
    if (draws >> powers->size() != 0) return all;
    Eigen::VectorXd chances = start;
    for (std::size_t bit = 0; bit < powers->size(); ++bit) {
      if ((draws >> bit & 1) != 0) chances = (*powers)[bit] * chances;
    }
    return chances[goal];
  };
  never += last.head(goal).dot(ended.head(goal));
  return {std::move(listed), never, {within, last[goal], moments_of_walk(flows, going)}};
}

}  // namespace drought
