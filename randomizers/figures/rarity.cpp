#include "randomizers/figures/rarity.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace drought {

std::vector<Symbol> rarest_first(const Figures& figures) {
  std::vector<Symbol> symbols(figures.alphabet.size());
  std::iota(symbols.begin(), symbols.end(), 0);
  // Shares that differ only by rounding keep the order of the alphabet.
  std::ranges::stable_sort(symbols, {}, [&](Symbol symbol) {
    const double share = figures.frequency[symbol];
    return share > 0 ? std::round(1e6 * std::log(share)) : HUGE_VAL;
  });
  return symbols;
}

double frequency_of(const Figures& figures, SymbolSet symbols) {
  double share = 0;
  for (int symbol = 0; symbol < figures.alphabet.size(); ++symbol)
    share += symbols[symbol] ? figures.frequency[symbol] : 0;
  return share;
}

bool is_loot(const Figures& figures) {
  return figures.alphabet != tetrominoes &&
         std::ranges::max(figures.frequency) > 1.4 * figures.frequency[rarest_first(figures)[0]];
}

Symbol prize_of(const Figures& figures) {
  const std::vector<Symbol> symbols = rarest_first(figures);
  const double limit =
      std::min(10 * figures.frequency[symbols[0]], std::ranges::max(figures.frequency) / 2);
  const auto guaranteed = std::ranges::find_if(symbols, [&](Symbol symbol) {
    return figures.frequency[symbol] > 0 && figures.frequency[symbol] < limit &&
           figures.droughts[symbol].max;
  });
  return guaranteed == symbols.end() ? symbols[0] : *guaranteed;
}

}  // namespace drought
