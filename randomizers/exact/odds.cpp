#include "randomizers/exact/odds.hpp"

#include <algorithm>

namespace drought {

void Odds::see(Symbol piece) {
  std::vector<Guess> after;
  double likelihood = 0;
  for (const Guess& guess : guesses_) {
    for (const Edge& edge : chain_->edges(guess.state)) {
      if (edge.symbol != guess.names(piece)) continue;
      after.push_back(
          {edge.to, guess.names.then(chain_->renaming(edge)), guess.weight * edge.chance});
      likelihood += after.back().weight;
    }
  }
  const auto key = [](const Guess& guess) { return std::pair(guess.state, guess.names); };
  std::ranges::sort(after, {}, key);
  guesses_.clear();
  for (const Guess& guess : after) {
    if (guesses_.empty() || key(guesses_.back()) != key(guess)) {
      guesses_.push_back({guess.state, guess.names, 0});
    }
    guesses_.back().weight += guess.weight / likelihood;
  }
}

PerSymbol<double> Odds::next() const {
  PerSymbol<double> chances{};
  for (const Guess& guess : guesses_) {
    const Renaming real = guess.names.inverse();
    for (const Edge& edge : chain_->edges(guess.state)) {
      chances[real(edge.symbol)] += guess.weight * edge.chance;
    }
  }
  return chances;
}

double Odds::expectation(const PieceView& view, const PieceView::Mass& values) const {
  double sum = 0;
  for (const Guess& guess : guesses_)
    sum += guess.weight * values[view.node(guess.state, guess.names)];
  return sum;
}

}  // namespace drought
