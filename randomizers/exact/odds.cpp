#include "randomizers/exact/odds.hpp"

#include <algorithm>
#include <bit>

namespace drought {

void Odds::see(Wanted seen) {
  std::vector<Particle> after;
  double likelihood = 0;
  for (const Particle& particle : particles_) {
    SymbolSet renamed;
    for (auto rest = seen.set.to_ulong(); rest != 0; rest &= rest - 1)
      renamed.set(particle.names(std::countr_zero(rest)));
    for (const Edge& edge : chain_->edges(particle.state)) {
      if (!renamed[edge.symbol]) continue;
      after.push_back(
          {edge.to, particle.names.then(chain_->renaming(edge)), particle.weight * edge.chance});
      likelihood += after.back().weight;
    }
  }
  const auto key = [](const Particle& particle) {
    return std::pair(particle.state, particle.names);
  };
  std::ranges::sort(after, {}, key);
  particles_.clear();
  for (const Particle& particle : after) {
    if (particles_.empty() || key(particles_.back()) != key(particle)) {
      particles_.push_back({particle.state, particle.names, 0});
    }
    particles_.back().weight += particle.weight / likelihood;
  }
}

PerSymbol<double> Odds::next() const {
  PerSymbol<double> chances{};
  for (const Particle& particle : particles_) {
    const Renaming real = particle.names.inverse();
    for (const Edge& edge : chain_->edges(particle.state)) {
      chances[real(edge.symbol)] += particle.weight * edge.chance;
    }
  }
  return chances;
}

double Odds::expectation(const PieceView& view, const PieceView::Mass& values) const {
  double sum = 0;
  for (const Particle& particle : particles_)
    sum += particle.weight * values[view.node(particle.state, particle.names)];
  return sum;
}

}  // namespace drought
