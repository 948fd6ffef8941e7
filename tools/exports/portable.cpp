#include "tools/exports/portable.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/chain.hpp"
#include "randomizers/language/message.hpp"

namespace drought::exports {
namespace {

/// Turns chances into small whole numbers, if they are in such ratios.
void simplify(std::vector<Portable::Move>& moves) {
  const double least = std::ranges::min(moves, {}, &Portable::Move::weight).weight;
  for (int parts = 1; parts <= 1000; ++parts) {
    const auto whole = [&](const Portable::Move& move) {
      const double weight = move.weight / least * parts;
      return weight < 1e6 && std::abs(weight - std::round(weight)) < 1e-13 * weight;
    };
    if (!std::ranges::all_of(moves, whole)) continue;
    for (Portable::Move& move : moves) move.weight = std::round(move.weight / least * parts);
    return;
  }
}

/// Returns the smallest chain that deals the randomizer. If the kind shuffles its names,
/// `never_first` is left out of it.
Chain chain_to_export(const Randomizer& randomizer) {
  const Chain* solved = randomizer.chain();
  if (!solved) {
    const std::string& why = randomizer.why_unsolved();
    throw BadInput(
        why.empty()
            ? tr("{randomizer} cannot be exported, as it cannot be solved: it has too many states",
                 randomizer.name())
            : tr("{randomizer} cannot be exported, as it cannot be solved: {reason}",
                 randomizer.name(), why));
  }
  Recipe recipe = randomizer.recipe();
  const Traits traits = recipe.kind->traits();
  if (!traits.twin.empty()) return chain_to_export(find_randomizer(traits.twin));
  if (!traits.unfolded && !(traits.shuffles_names && recipe.never_first.any())) return *solved;
  if (traits.shuffles_names) recipe.never_first.reset();
  const Chain folded =
      explore(recipe,
              {.max_states = Randomizer::max_exact_states, .rename = true, .rename_few = true})
          .chain.value_or(*solved);
  return traits.shuffles_names || folded.edge_count() < solved->edge_count() ? folded : *solved;
}

/// Once the names have been shuffled, openings that differ only in names are one.
std::vector<Portable::Move> shuffled_opening(const Chain& chain) {
  std::map<std::pair<int, StateId>, double> chances;
  for (const Edge& edge : chain.edges(0))
    chances[{chain.renaming(edge)(edge.symbol), edge.to}] += edge.chance;
  std::vector<Portable::Move> moves;
  moves.reserve(chances.size());
  for (const auto& [outcome, chance] : chances)
    moves.push_back({chance, outcome.first, outcome.second});
  return moves;
}

void add_shuffles(const Chain& chain, const Recipe& recipe, Portable& table) {
  std::map<int, std::vector<int>> groups;
  for (int symbol = 0; symbol < chain.symbols(); ++symbol) {
    groups[chain.alike().of(symbol)].push_back(symbol);
    if (recipe.never_first[symbol]) table.never_first.push_back(table.symbols[symbol]);
  }
  for (const auto& [first, group] : groups) table.shuffles.push_back(group);
}

}  // namespace

std::string Portable::design() const {
  std::uint64_t sum = 0;
  const auto add = [&](const std::string& line) {
    for (const unsigned char byte : line + '\n') sum = RandomBits::mix(sum + byte);
  };
  add(fmt::format("{} / {}", fmt::join(symbols, " "), fmt::join(never_first, " ")));
  for (const std::vector<int>& group : shuffles)
    add(fmt::format("shuffle {}", fmt::join(group, " ")));
  for (const std::vector<int>& order : orders) add(fmt::format("order {}", fmt::join(order, " ")));
  for (const std::vector<Move>& moves : states) {
    add("state");
    for (const auto& [weight, place, next, order] : moves)
      add(fmt::format("{:.12g} {} {} {}", weight, place, next, order));
  }
  return fmt::format("{:016x}", sum);
}

Portable portable(const Randomizer& randomizer) {
  const Chain chain = chain_to_export(randomizer);
  Portable table{randomizer.info()};
  for (int symbol = 0; symbol < chain.symbols(); ++symbol)
    table.symbols.push_back(randomizer.alphabet().name(symbol));
  if (randomizer.recipe().kind->traits().shuffles_names) {
    add_shuffles(chain, randomizer.recipe(), table);
    table.states.push_back(shuffled_opening(chain));
  }

  // Only the renamings that are still used get a number.
  std::map<std::uint32_t, std::uint32_t> numbers{{0, 0}};
  for (auto state = static_cast<StateId>(table.states.size()); state < chain.states(); ++state) {
    std::vector<Portable::Move>& moves = table.states.emplace_back();
    for (const Edge& edge : chain.edges(state)) {
      moves.push_back({edge.chance, edge.symbol, edge.to,
                       numbers.try_emplace(edge.renaming, numbers.size()).first->second});
    }
  }
  std::ranges::for_each(table.states, simplify);
  if (numbers.size() == 1) return table;
  table.orders.resize(numbers.size());
  for (const auto& [renaming, number] : numbers) {
    const Renaming from = chain.renamings()[renaming].inverse();
    for (int place = 0; place < chain.symbols(); ++place)
      table.orders[number].push_back(from(place));
  }
  return table;
}

}  // namespace drought::exports
