#include "randomizers/exact/elimination.hpp"

#include <algorithm>
#include <queue>
#include <ranges>
#include <utility>

#include "randomizers/core/progress.hpp"

namespace drought {
namespace {

class Elimination {
 public:
  Elimination(std::span<const Flow> flows, std::span<const double> start) : states_(start.size()) {
    std::vector<Flow> sorted(flows.begin(), flows.end());
    std::ranges::stable_sort(sorted, {}, &Flow::to);
    for (const Flow& flow : sorted) {
      State& from = states_[flow.from];
      if (flow.to == Flow::out) {
        from.exit += flow.chance;
      } else if (!from.onward.empty() && from.onward.back().to == flow.to) {
        from.onward.back().chance += flow.chance;
      } else if (flow.to != flow.from) {
        from.onward.push_back({flow.to, flow.chance});
        add_source(flow.from, flow.to);
      }
    }
    for (std::size_t id = 0; id < start.size(); ++id) states_[id].start = start[id];
  }

  /// Takes out the states that make the fewest new flows first. Returns false if the work ran out.
  bool run(double most_flows) {
    using Entry = std::pair<std::uint64_t, StateId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    for (StateId id = 0; id < states_.size(); ++id) waiting.emplace(cost(id), id);
    while (!waiting.empty()) {
      const auto [noted_cost, id] = waiting.top();
      waiting.pop();
      if (cost(id) > noted_cost) {
        waiting.emplace(cost(id), id);
        continue;
      }
      const double handled = take_out(id);
      report_progress({Activity::solving, 50 + 4 * handled});
      most_flows -= handled;
      if (most_flows < 0 || flows_made_ > most_kept) return false;
    }
    return true;
  }

  /// Each state's visits follow from those of the states that were taken out after it.
  std::vector<double> visits() const {
    std::vector<double> all(states_.size());
    for (const auto id : std::views::reverse(order_)) {
      const State& state = states_[id];
      double arrivals = state.start;
      for (const Flow& flow : state.inward) arrivals += all[flow.from] * flow.chance;
      all[id] = arrivals / state.leaving;
    }
    return all;
  }

 private:
  static constexpr std::size_t most_kept = 20'000'000;

  struct Link {
    StateId to = 0;
    double chance = 0;
  };
  struct State {
    /// The links are sorted by `to`, and leave out any flow from the state to itself.
    std::vector<Link> onward;
    /// The sources include states that have since been taken out, which `live_sources` leaves out.
    std::vector<StateId> sources;
    std::uint64_t live_sources = 0;
    double exit = 0;
    double start = 0;
    // `inward` and `leaving` are set when the state is taken out.
    std::vector<Flow> inward;
    double leaving = 0;
  };

  std::uint64_t cost(StateId id) const {
    return states_[id].live_sources * states_[id].onward.size();
  }

  void add_source(StateId from, StateId to) {
    states_[to].sources.push_back(from);
    ++states_[to].live_sources;
    ++flows_made_;
  }

  /// Takes a state out of the graph, and returns the number of flows that this handled.
  double take_out(StateId id) {
    State& state = states_[id];
    state.leaving = state.exit;
    for (const Link& link : state.onward) state.leaving += link.chance;
    if (state.leaving == 0) state.leaving = state.exit = 1;
    std::size_t handled = 0;
    for (const StateId source : std::exchange(state.sources, {})) {
      if (states_[source].leaving != 0) continue;
      handled += states_[source].onward.size() + state.onward.size();
      reroute(source, id);
    }
    for (const Link& link : std::exchange(state.onward, {})) {
      states_[link.to].start += state.start * link.chance / state.leaving;
      --states_[link.to].live_sources;
    }
    order_.push_back(id);
    return static_cast<double>(handled);
  }

  /// Replaces the flow from `source` to `id` with flows to wherever that state leads.
  void reroute(StateId source, StateId id) {
    State& state = states_[id];
    std::vector<Link>& own = states_[source].onward;
    const auto into = std::ranges::lower_bound(own, id, {}, &Link::to);
    state.inward.push_back({source, id, into->chance});
    const double share = into->chance / state.leaving;
    own.erase(into);
    states_[source].exit += share * state.exit;
    merged_.clear();
    auto old = own.begin();
    for (const Link& link : state.onward) {
      for (; old != own.end() && old->to < link.to; ++old) merged_.push_back(*old);
      if (link.to == source) continue;
      const bool known = old != own.end() && old->to == link.to;
      merged_.push_back({link.to, share * link.chance + (known ? (old++)->chance : 0)});
      if (!known) add_source(source, link.to);
    }
    merged_.insert(merged_.end(), old, own.end());
    own = merged_;
  }

  std::vector<State> states_;
  std::vector<StateId> order_;
  std::vector<Link> merged_;
  std::size_t flows_made_ = 0;
};

}  // namespace

std::optional<std::vector<double>> visits_by_elimination(std::span<const Flow> flows,
                                                         std::span<const double> start,
                                                         double most_flows) {
  Elimination elimination(flows, start);
  if (!elimination.run(most_flows)) return std::nullopt;
  std::vector<double> visits = elimination.visits();
  if (!std::ranges::all_of(visits, [](double count) { return std::isfinite(count); }))
    return std::nullopt;
  return visits;
}

}  // namespace drought
