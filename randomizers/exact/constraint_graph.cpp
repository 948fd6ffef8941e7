#include "randomizers/exact/constraint_graph.hpp"

#include <algorithm>
#include <map>

#include "randomizers/core/progress.hpp"
#include "randomizers/exact/components.hpp"
#include "randomizers/exact/max_entropy.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

struct Memory {
  Ages ages = 0;
  /// This has the group of the piece at each rank.
  PerSymbol<Symbol> groups{};
  std::array<std::uint8_t, Constraints::most_run_limits> runs{};
  std::uint8_t streak = 1;

  auto operator<=>(const Memory&) const = default;

  /// Adds a piece of this group to the runs, and returns true if they are all within their limits.
  bool add_to_runs(const Constraints& constraints, Symbol group) {
    for (std::size_t i = 0; i < std::min(runs.size(), constraints.max_runs.size()); ++i) {
      runs[i] = constraints.max_runs[i].set[group] ? runs[i] + 1 : 0;
      if (runs[i] > constraints.max_runs[i].most) return false;
    }
    return true;
  }

  /// Deals the piece of this rank, and returns true if all the constraints allow that.
  bool deal(const Constraints& constraints, int rank) {
    ages = ages_after(ages, rank);
    std::rotate(groups.begin(), groups.begin() + rank, groups.begin() + rank + 1);
    streak = rank == 0 && constraints.max_streak ? streak + 1 : 1;
    if (rank == 0 && constraints.repeat_rate == 0.0) return false;
    return ages >> (constraints.max_drought + 1) == 0 &&
           streak <= constraints.max_streak.value_or(1) && add_to_runs(constraints, groups[0]);
  }
};

/// A Listing has every state that follows from an opening, including dead ends.
class Listing {
 public:
  explicit Listing(const Constraints& constraints) : symbols_(constraints.symbols) {
    const Groups alike = constraints.groups();
    std::vector<int> ranks(symbols_);  // g++ 12 for arm64 warns falsely on permuting bytes.
    for (int piece = 0; piece < symbols_; ++piece) ranks[piece] = alike.of(piece);
    std::ranges::sort(ranks);
    std::size_t tried = 0;
    do {
      check_size(++tried);
      Memory opening{(Ages{1} << symbols_) - 1};
      std::ranges::copy(ranks, opening.groups.begin());
      bool all_allowed = true;
      for (int rank = symbols_; all_allowed && rank-- > 0;)
        all_allowed = opening.add_to_runs(constraints, opening.groups[rank]);
      if (all_allowed) number_of(opening);
    } while (std::ranges::next_permutation(ranks).found);
    openings = memories.size();

    for (StateId id = 0; id < memories.size(); ++id) {
      report_progress({Activity::building_tables, 500.0 * symbols_});
      std::vector<ConstraintGraph::Move>& out = moves.emplace_back();
      for (int rank = 0; rank < symbols_; ++rank) {
        if (Memory next = *memories[id]; next.deal(constraints, rank))
          out.push_back({id, number_of(next), static_cast<Symbol>(rank), next.groups[0]});
      }
    }
  }

  std::vector<const Memory*> memories;
  std::size_t openings = 0;
  std::vector<std::vector<ConstraintGraph::Move>> moves;

 private:
  void check_size(std::size_t states) const {
    const std::size_t most = std::min(140'000, 10'000'000 / (symbols_ * symbols_));
    if (states <= most) return;
    throw BadInput(
        tr_n("these rules need more than the limit of {count} state; lower 'max_drought', or limit "
             "fewer sets",
             "these rules need more than the limit of {count} states; lower 'max_drought', or "
             "limit fewer sets",
             most));
  }

  StateId number_of(const Memory& memory) {
    const auto [entry, added] = numbers_.try_emplace(memory, memories.size());
    if (added) memories.push_back(&entry->first);
    check_size(memories.size());
    return entry->second;
  }

  int symbols_;
  std::map<Memory, StateId> numbers_;
};

}  // namespace

ConstraintGraph::ConstraintGraph(const Constraints& constraints) {
  const Listing all(constraints);
  const auto size = static_cast<StateId>(all.memories.size());
  const auto part = components(size, [&](StateId id) { return std::span(all.moves[id]); });
  // Of the components that have a cycle and an opening, the one with the most moves is kept.
  std::vector<std::size_t> inner_moves(size);
  for (StateId id = 0; id < size; ++id) {
    for (const Move& move : all.moves[id])
      inner_moves[part[id]] += part[move.to] == part[id] ? 1 : 0;
  }
  if (all.openings == 0) return;
  const StateId kept = std::ranges::max(std::span(part).first(all.openings), {},
                                        [&](StateId one) { return inner_moves[one]; });
  if (inner_moves[kept] == 0) return;

  std::vector<StateId> numbers(size);
  for (StateId id = 0; id < size; ++id) {
    if (part[id] != kept) continue;
    numbers[id] = states++;
    if (id < all.openings) openings.push_back(all.memories[id]->groups);
  }
  for (StateId id = 0; id < size; ++id) {
    for (const Move& move : all.moves[id]) {
      if (part[id] == kept && part[move.to] == kept)
        moves.push_back({numbers[id], numbers[move.to], move.rank, move.group});
    }
  }
}

}  // namespace drought
