#include "tools/race/walk.hpp"

#include <deque>
#include <numeric>
#include <set>
#include <unordered_map>

#include "randomizers/core/headway.hpp"
#include "randomizers/exact/components.hpp"
#include "tools/race/throws.hpp"

namespace drought::race {
namespace {

std::uint64_t key_of(Spot spot, StateId deck) {
  static_assert(Board::max_squares < 1 << 17 && Board::max_count < 1 << 7);
  std::uint64_t key = deck;
  key = key << 3 | static_cast<unsigned>(spot.stance);
  key = key << 7 | spot.owed;
  key = key << 7 | spot.streak;
  key = key << 1 | (spot.earned ? 1 : 0);
  return key << 17 | spot.square;
}

}  // namespace

std::optional<Walk> Walk::of(const Race& race, const TableRules& rules) {
  std::optional<Throws> throws = Throws::of(race, rules.rolls());
  if (!throws) return std::nullopt;
  Walk walk;
  std::deque<std::pair<Spot, StateId>> waiting;
  std::unordered_map<std::uint64_t, StateId> ids;
  const auto node_of = [&](Spot spot, StateId state) {
    if (spot.finished()) return spot.stance == Stance::won ? won : won_instantly;
    const auto [entry, added] = ids.try_emplace(key_of(spot, state), walk.nodes());
    if (added) {
      walk.squares_.push_back(spot.square);
      waiting.emplace_back(spot, state);
    }
    return entry->second;
  };

  for (node_of({}, 0); !waiting.empty(); waiting.pop_front()) {
    if (walk.nodes() > max_nodes || walk.links_.size() > max_links) return std::nullopt;
    if (walk.ends_.size() % 256 == 0) report({"Listing states", 256 * 300});
    const auto [spot, state] = waiting.front();
    const Throws::Throw no_roll{{.chance = 1}, state};
    for (const auto& [roll, deck] : spot.waits() ? std::span(&no_roll, 1) : throws->from(state)) {
      const Step step = rules.step(spot, roll);
      walk.links_.push_back(
          {roll.chance, node_of(step.to, deck), step.traps, step.arrival, step.ends_turn});
    }
    walk.ends_.push_back(walk.links_.size());
  }
  return walk;
}

std::vector<StateId> Walk::component_numbers() const {
  return components(nodes(), [this](StateId node) { return links(node); });
}

std::vector<int> Walk::squares_to_blame(const Arrivals& arrivals) const {
  const std::vector<StateId> component = component_numbers();
  std::vector<bool> has_exit(nodes());
  for (StateId node = start; node < nodes(); ++node) {
    for (const Link& link : links(node)) {
      if (component[link.to] != component[node]) has_exit[component[node]] = true;
    }
  }
  // Where there is no way out, blame what sends a player back, or else where they are stuck.
  std::set<int> senders;
  std::set<int> stuck;
  for (StateId node = start; node < nodes(); ++node) {
    if (has_exit[component[node]]) continue;
    stuck.insert(squares_[node]);
    for (const Link& link : links(node)) {
      const int landed = arrivals.landed(link.arrival);
      if (landed < 0) continue;
      if (arrivals.step(link.arrival).to.square < landed) senders.insert(landed);
      if (landed < squares_[node]) senders.insert(squares_[node]);
    }
  }
  const std::set<int>& blamed = senders.empty() ? stuck : senders;
  return {blamed.begin(), blamed.end()};
}

std::uint64_t Walk::fewest_rounds() const {
  std::vector<bool> reached(nodes());
  for (std::deque<std::pair<StateId, std::uint64_t>> queue{{start, 0}}; !queue.empty();) {
    const auto [node, rounds] = queue.front();
    queue.pop_front();
    if (node < start) return rounds;
    if (reached[node]) continue;
    reached[node] = true;
    for (const Link& link : links(node)) {
      if (link.ends_turn) {
        queue.emplace_back(link.to, rounds + 1);
      } else {
        queue.emplace_front(link.to, rounds);
      }
    }
  }
  return 0;
}

std::optional<std::uint64_t> Walk::most_rounds() const {
  const std::vector<StateId> component = component_numbers();
  std::vector<StateId> order(nodes());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](StateId node) { return component[node]; });
  std::vector<std::uint64_t> most(nodes());
  for (const StateId node : order) {
    for (const Link& link : links(node)) {
      if (link.ends_turn && component[link.to] == component[node]) return std::nullopt;
      most[component[node]] =
          std::max(most[component[node]], most[component[link.to]] + (link.ends_turn ? 1 : 0));
    }
  }
  return most[component[start]];
}

}  // namespace drought::race
