#include "randomizers/exact/long_run.hpp"

#include <numeric>

#include "randomizers/exact/components.hpp"
#include "randomizers/exact/visits.hpp"

namespace drought {
namespace {

using Members = std::vector<StateId>;

/// Returns the chance that the chain first enters a closed class at each state.
std::vector<double> arrivals(const Chain& chain, const std::vector<Members>& classes) {
  std::vector<bool> settled(chain.states());
  for (const Members& members : classes) {
    for (const StateId state : members) settled[state] = true;
  }
  std::vector<Flow> flows;
  for (StateId state = 0; state < chain.states(); ++state) {
    if (settled[state]) continue;
    for (const Edge& edge : chain.edges(state)) flows.push_back({state, edge.to, edge.chance});
  }
  std::vector<double> start(chain.states());
  start[0] = 1;
  return expected_visits(flows, start);
}

/// Returns the visits to each state between two returns to a busy one, which is well conditioned.
std::vector<double> visits_per_return(std::vector<Flow> flows, std::size_t size) {
  std::vector<double> rough(size, 1);
  for (int round = 0; round < 20; ++round) {
    std::vector<double> next = rough;
    for (const Flow& flow : flows) next[flow.to] += rough[flow.from] * flow.chance;
    rough = std::move(next);
  }
  const auto home = static_cast<StateId>(std::ranges::max_element(rough) - rough.begin());
  for (Flow& flow : flows) flow.to = flow.to == home ? Flow::out : flow.to;
  std::vector<double> start(size);
  start[home] = 1;
  return expected_visits(flows, start);
}

}  // namespace

std::vector<Members> closed_classes(const Chain& chain) {
  const auto component = components(chain.states(), [&](StateId id) { return chain.edges(id); });
  std::vector<bool> leaks(chain.states());
  for (StateId state = 0; state < chain.states(); ++state) {
    for (const Edge& edge : chain.edges(state)) {
      if (component[edge.to] != component[state]) leaks[component[state]] = true;
    }
  }
  std::vector<Members> classes(std::ranges::max(component) + 1);
  for (StateId state = 0; state < chain.states(); ++state) {
    if (!leaks[component[state]]) classes[component[state]].push_back(state);
  }
  std::erase_if(classes, [](const Members& members) { return members.empty(); });
  return classes;
}

std::vector<double> long_run(const Chain& chain) {
  const std::vector<Members> classes = closed_classes(chain);
  const auto arrived = classes.size() > 1 ? arrivals(chain, classes) : std::vector<double>();
  std::vector<double> shares(chain.states());
  std::vector<StateId> place(chain.states());
  for (const Members& members : classes) {
    double weight = arrived.empty() ? 1 : 0;
    for (StateId i = 0; i < members.size(); ++i) {
      place[members[i]] = i;
      if (!arrived.empty()) weight += arrived[members[i]];
    }
    std::vector<Flow> flows;
    for (const StateId state : members) {
      for (const Edge& edge : chain.edges(state)) {
        flows.push_back({place[state], place[edge.to], edge.chance});
      }
    }
    const std::vector<double> visits = visits_per_return(std::move(flows), members.size());
    const double total = std::accumulate(visits.begin(), visits.end(), 0.0);
    // Rounding must not make a state that recurs look impossible.
    for (const StateId state : members) {
      shares[state] = std::max(weight * visits[place[state]] / total, 1e-100);
    }
  }
  return shares;
}

}  // namespace drought
