#include "randomizers/core/chain.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

#include "randomizers/core/every_choice.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

std::string advice_on_branches(const TooManyBranches& error) {
  const std::string line = std::to_string(error.line);
  if (error.cause == TooManyBranches::Cause::too_many_numbers) {
    // Translators: This says why a script was not solved. It follows "since" or a colon.
    return tr(
        "line {line} draws from too many numbers to try them all. chance(p), pick(weights) or a "
        "small math.random(n) would make it solvable",
        line);
  }
  // Translators: This says why a script was not solved. It follows "since" or a colon.
  return tr(
      "line {line} can draw again and again within one step. One pick(weights) among the pieces "
      "that are allowed, in place of rerolls or a long shuffle, would make it solvable",
      line);
}

std::string advice_on_states(const std::string& field, std::size_t values) {
  if (field.empty()) {
    // Translators: This says why a script was not solved. It follows "since" or a colon.
    return tr(
        "it has too many states. Capping counts, and forgetting what can no longer matter, would "
        "make it solvable");
  }
  // Translators: This says why a script was not solved. {field} is like "state.misses".
  return tr_n(
      "it has too many states: {field} alone takes at least {count} value. Capping counts, and "
      "forgetting what can no longer matter, would make it solvable",
      "it has too many states: {field} alone takes at least {count} values. Capping counts, and "
      "forgetting what can no longer matter, would make it solvable",
      values, field);
}

class Explorer {
 public:
  Explorer(const Recipe& recipe, const Exploration& how)
      : recipe_(recipe),
        rename_(how.rename &&
                (recipe.kind->renames() || (how.rename_few && recipe.kind->traits().unfolded))),
        max_states_(how.max_states),
        steps_(how.steps),
        paths_left_(std::int64_t{how.max_states} * paths_per_state + opening_paths) {}

  Explored run() {
    Explored listing;
    try {
      within_budget(steps_, [&] { listing.chain = list_states(); });
    } catch (const TooManyBranches& error) {
      return {.advice = [error] { return advice_on_branches(error); }};
    }
    if (!listing.chain && recipe_.kind->traits().scripted) listing.advice = advice();
    return listing;
  }

 private:
  static constexpr int paths_per_state = 32;
  static constexpr int opening_paths = 100'000;

  std::optional<Chain> list_states() {
    Chain chain(recipe_.alphabet.size(),
                rename_ ? std::optional(recipe_.kind->traits().alike) : std::nullopt);
    std::vector<Edge> edges;
    for (StateId id = 0; id < states_.size(); ++id) {
      edges.clear();
      if (!list_edges(id, chain, edges)) return std::nullopt;
      report_progress({Activity::listing_states, 100.0 * edges.size()});
      chain.add_state(edges);
      ++listed_;
    }
    return chain;
  }

  std::function<std::string()> advice() const {
    if (paths_ > 100 * (listed_ + 1)) {
      return [] {
        // Translators: This says why a script was not solved. It follows "since" or a colon.
        return tr(
            "its steps have too many branches. One pick(weights) for each piece, in place of "
            "rerolls or of shuffling ahead, would make it solvable");
      };
    }
    // Translators: This says why a script was not solved. It follows "since" or a colon.
    if (states_.size() < 1000)
      return [] { return tr("its steps are too slow to try on every branch"); };
    return [most = recipe_.kind->why_so_many(std::span(states_).subspan(1))] {
      return advice_on_states(most.first, most.second);
    };
  }

  bool list_edges(StateId id, Chain& chain, std::vector<Edge>& edges) {
    const AnyKind& kind = *recipe_.kind;
    double kept = 0;
    do {
      if (--paths_left_ < 0 || states_.size() > max_states_) return false;
      if (id == 0) {
        state_ = kind.start(0, choices_);
      } else {
        state_ = *states_[id];
      }
      const Symbol symbol = kind.step(state_, choices_);
      if (symbol >= chain.symbols())
        throw BadInput("this kind dealt a symbol that is not in its alphabet");
      if (id == 0 && recipe_.never_first[symbol]) continue;
      const std::uint32_t renaming = rename_ ? number_of(kind.standardise(state_), chain) : 0;
      const auto [entry, added] = ids_.try_emplace(state_, static_cast<StateId>(states_.size()));
      if (added) states_.push_back(&entry->first);
      edges.push_back({entry->second, symbol, renaming, choices_.chance()});
      kept += choices_.chance();
      ++paths_;
    } while (choices_.next_path());
    for (Edge& edge : edges) edge.chance /= kept;
    return true;
  }

  std::uint32_t number_of(const Renaming& renaming, Chain& chain) {
    const auto [entry, added] = renamings_.try_emplace(renaming, renamings_.size());
    if (added) chain.add_renaming(renaming);
    return entry->second;
  }

  const Recipe& recipe_;
  bool rename_;
  StateId max_states_;
  double steps_;
  std::size_t paths_ = 0;
  std::size_t listed_ = 0;
  std::int64_t paths_left_;
  EveryChoice choices_{recipe_.kind->traits().scripted};
  AnyKind::State state_;
  std::unordered_map<AnyKind::State, StateId> ids_;
  std::map<Renaming, std::uint32_t> renamings_{{Renaming(), 0}};
  std::vector<const AnyKind::State*> states_{nullptr};
};

}  // namespace

void Chain::add_state(std::vector<Edge>& edges) {
  const auto key = [](const Edge& edge) { return std::tuple(edge.symbol, edge.to, edge.renaming); };
  // The edges are ordered by chance too, so that sums round alike with any standard library.
  std::ranges::sort(edges, {}, [&](const Edge& edge) { return std::pair(key(edge), edge.chance); });
  for (const Edge& edge : edges) {
    if (edges_.size() > ends_.back() && key(edges_.back()) == key(edge)) {
      edges_.back().chance += edge.chance;
    } else {
      edges_.push_back(edge);
    }
  }
  ends_.push_back(edges_.size());
}

bool Chain::hides_a_choice(StateId state) const {
  return std::ranges::adjacent_find(edges(state), {}, &Edge::symbol) != edges(state).end();
}

bool Chain::can_be_followed() const {
  for (StateId state = 1; renamed_ && state < states(); ++state) {
    if (hides_a_choice(state)) return false;
  }
  return true;
}

Explored explore(const Recipe& recipe, const Exploration& how) {
  const Traits& traits = recipe.kind->traits();
  if (traits.sampled_only || traits.own_generator) return {};
  return Explorer(recipe, how).run();
}

double opening_chance(const Recipe& recipe) {
  if (recipe.kind->traits().opens_evenly)
    return 1 - static_cast<double>(recipe.never_first.count()) / recipe.alphabet.size();
  EveryChoice choices;
  double allowed = 0;
  do {
    AnyKind::State state = recipe.kind->start(0, choices);
    if (!recipe.never_first[recipe.kind->step(state, choices)]) allowed += choices.chance();
  } while (choices.next_path());
  return allowed;
}

}  // namespace drought
