#include "randomizers/exact/until.hpp"

#include <algorithm>
#include <cmath>

#include "randomizers/exact/components.hpp"
#include "randomizers/exact/renewal.hpp"

namespace drought {
namespace {

/// This is about five seconds.
constexpr double most_steps_for_a_goal = 5e9;

/// Finds the fewest draws by a breadth-first search, which goes on from a state only when it gets
/// there with more hits than ever before.
std::optional<std::uint64_t> fewest_draws(const Chain& chain, std::uint32_t hits) {
  std::vector<std::int64_t> most_hits(chain.states(), -1);
  std::vector<std::pair<StateId, std::int64_t>> now{{0, 0}};
  for (std::uint64_t draws = 1; !now.empty(); ++draws) {
    if (draws % 64 == 0) report_progress({Activity::solving});
    for (const auto& [state, had] : std::exchange(now, {})) {
      for (const Edge& edge : chain.edges(state)) {
        const std::int64_t has = had + (edge.symbol == hit_symbol ? 1 : 0);
        if (has == hits) return draws;
        if (has > most_hits[edge.to]) now.emplace_back(edge.to, most_hits[edge.to] = has);
      }
    }
  }
  return std::nullopt;
}

/// Finds the longest path to so many hits, one hit at a time. A cycle of misses makes it endless.
std::optional<std::uint64_t> most_draws(const Chain& chain, std::uint32_t hits) {
  constexpr std::uint64_t endless = UINT64_MAX / 2;
  const std::vector<StateId> component = components(chain.states(), [&](StateId state) {
    return std::ranges::equal_range(chain.edges(state), miss_symbol, {}, &Edge::symbol);
  });
  std::vector<StateId> order(chain.states());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](StateId state) { return component[state]; });
  std::vector<std::uint64_t> one_fewer(chain.states());
  std::vector<std::uint64_t> longest(chain.states());
  for (std::uint32_t needed = 1; needed <= hits; ++needed) {
    report_progress({Activity::solving, 2.0 * static_cast<double>(chain.edge_count())});
    std::swap(longest, one_fewer);
    for (const StateId state : order) {
      std::uint64_t rest = 0;
      for (const Edge& edge : chain.edges(state)) {
        const bool cycles = component[edge.to] == component[state];
        const std::uint64_t after_miss = cycles ? endless : longest[edge.to];
        rest = std::max(rest, edge.symbol == hit_symbol ? one_fewer[edge.to] : after_miss);
      }
      longest[state] = std::min(rest + 1, endless);
    }
    if (longest[0] == endless) return std::nullopt;
  }
  return longest[0];
}

/// Lumping leaves at most one state from which no hit can come.
std::optional<StateId> dead_end(const Chain& chain) {
  for (StateId state = 0; state < chain.states(); ++state) {
    const std::span<const Edge> edges = chain.edges(state);
    if (edges.size() == 1 && edges[0].symbol == miss_symbol && edges[0].to == state) return state;
  }
  return std::nullopt;
}

WaitTime draws_until(const Chain& chain, std::uint32_t hits) {
  const auto edges = static_cast<double>(chain.edge_count());
  // Keeping the rarest games widens every row and keeps old nodes in use, which a large job feels.
  const double least = hits <= 20 && edges * hits <= 20'000 ? 1e-150 : 1e-24;
  // Adding up whole waits is the quicker way, unless they are long beside the size of the chain.
  const auto short_wait = static_cast<std::uint64_t>(std::min(2 * std::sqrt(hits) * edges, 1e5));
  if (const auto renewal = hits > 1 ? Renewal::of(chain, short_wait) : std::nullopt;
      renewal && renewal->complete())
    return {renewal->draws_for(hits, least), 0, {}};

  const PieceView view(chain, hit_symbol);
  FirstPassage games(view, {.size = hits, .least_chance = least, .dead_end = dead_end(chain)});
  games.add(PieceView::start(), 0, 1);
  return follow(games, most_steps_for_a_goal);
}

}  // namespace

std::optional<UntilFigures> solve(const Randomizer& randomizer, const UntilQuestion& question) {
  const std::optional<Chain> chain = hit_chain(randomizer, question);
  if (!chain) return std::nullopt;
  const std::uint32_t hits = question.hits();
  if (static_cast<double>(chain->edge_count()) * hits > most_steps_for_a_goal / 10)
    throw QuestionTooLarge();
  UntilFigures figures{.min = fewest_draws(*chain, hits), .states = chain->states() - 1};
  figures.draws = figures.min ? draws_until(*chain, hits) : WaitTime({0}, 1, {});
  figures.max = most_draws(*chain, hits);
  return figures;
}

}  // namespace drought
