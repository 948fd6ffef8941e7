#pragma once

#include <unordered_map>
#include <utility>
#include <vector>

#include "randomizers/exact/hit_chain.hpp"

namespace drought::bench {

using PlainGames = std::unordered_map<std::uint64_t, double>;

inline PlainGames plain_states_after(const Chain& chain, const std::vector<SymbolSet>& after) {
  PlainGames games{{0, 1.0}};
  for (const SymbolSet drawn : after) {
    PlainGames next;
    double sum = 0;
    for (const auto& [state, chance] : games) {
      for (const Edge& edge : chain.edges(static_cast<StateId>(state))) {
        if (!drawn[edge.symbol]) continue;
        next[edge.to] += chance * edge.chance;
        sum += chance * edge.chance;
      }
    }
    for (auto& [state, chance] : next) chance /= sum;
    games = std::move(next);
  }
  return games;
}

/// Returns the chance of needing each number of draws, by a plain pass over a hash map of states,
/// until less than 1e-15 is left or `most_draws` have been made. The chain must not be renamed.
inline std::vector<double> plain_until(const Chain& chain, const UntilQuestion& question,
                                       std::size_t most_draws = SIZE_MAX) {
  // A key is the state, plus a digit in base (copies + 1) for each count that the goal needs.
  const std::uint64_t states = chain.states();
  PerSymbol<std::uint64_t> digits{};
  std::uint64_t place = states;
  std::uint64_t complete = 0;
  for (int symbol = 0; symbol < chain.symbols(); ++symbol) {
    if (!question.set[symbol]) continue;
    digits[symbol] = question.each ? std::exchange(place, place * (question.copies + 1)) : states;
    complete = (question.each ? complete : 0) + digits[symbol] * question.copies;
  }
  PlainGames games = plain_states_after(chain, question.after);
  std::vector<double> draws{0};
  for (double left = 1; left >= 1e-15 && draws.size() <= most_draws;) {
    PlainGames next;
    double& done = draws.emplace_back();
    left = 0;
    for (const auto& [key, chance] : games) {
      const std::uint64_t state = key % states;
      for (const Edge& edge : chain.edges(static_cast<StateId>(state))) {
        const std::uint64_t digit = digits[edge.symbol];
        const bool counts = digit != 0 && key / digit % (question.copies + 1) < question.copies;
        const std::uint64_t had = key - state + (counts ? digit : 0);
        (had == complete ? done : left) += chance * edge.chance;
        if (had != complete) next[had + edge.to] += chance * edge.chance;
      }
    }
    games = std::move(next);
  }
  return draws;
}

}  // namespace drought::bench
