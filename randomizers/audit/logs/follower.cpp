#include "randomizers/audit/logs/follower.hpp"

#include <map>

#include "randomizers/core/progress.hpp"
#include "randomizers/exact/long_run.hpp"

namespace drought::audit {

Follower::Follower(Chain chain, std::vector<Event> events)
    : chain_(std::move(chain)), events_(std::move(events)) {
  std::map<PerSymbol<double>, StateId> firsts;
  for (StateId state = 0; state < chain_.states(); ++state) {
    hidden_ = hidden_ || chain_.hides_a_choice(state);
    PerSymbol<double> chances{};
    for (const Edge& edge : chain_.edges(state)) chances[edge.symbol] += edge.chance;
    first_alike_.push_back(firsts.try_emplace(chances, state).first->second);
  }
  const std::vector<double> shares = hidden_ ? long_run(chain_) : std::vector<double>();
  anywhere_.emplace_back();
  for (StateId state = 1; state < chain_.states(); ++state) {
    // No state is ruled out, since a log may begin while a game's opening is still going on.
    anywhere_.push_back(hidden_ ? Particle{1, state, std::max(shares[state], 1e-12)}
                                : Particle{state, state});
  }
}

void Follower::start(bool as_new_player) {
  Position*& known = starts_[as_new_player ? 1 : 0];
  if (!known) known = position_of(as_new_player ? std::vector<Particle>(1) : anywhere_);
  now_ = known;
}

bool Follower::see(Symbol symbol) {
  constexpr std::size_t most_bytes = 40 << 20;
  if (now_->next[symbol]) {
    now_ = now_->next[symbol];
    return true;
  }
  std::vector<Particle> particles = particles_after(symbol);
  if (particles.empty()) return false;
  if (bytes_kept_ < most_bytes) {
    now_ = now_->next[symbol] = position_of(std::move(particles));
    return true;
  }
  by_bytes_.clear();
  positions_.clear();
  bytes_kept_ = 0;
  starts_ = {};
  now_ = position_of(std::move(particles));
  return true;
}

std::vector<Follower::Particle> Follower::particles_after(Symbol symbol) const {
  report_progress({Activity::auditing, 50.0 * static_cast<double>(now_->particles.size())});
  std::vector<Particle> all;
  for (const auto& [guess, state, chance] : now_->particles) {
    for (const Edge& edge :
         std::ranges::equal_range(chain_.edges(state), symbol, {}, &Edge::symbol))
      all.push_back({hidden_ ? guess : edge.to, edge.to, std::max(chance * edge.chance, 1e-200)});
  }
  const auto place = [](const Particle& one) { return std::pair(one.guess, one.state); };
  std::ranges::stable_sort(all, {}, place);
  std::vector<Particle> merged;
  std::array<double, 2> sums{};
  for (const Particle& one : all) {
    if (merged.empty() || place(merged.back()) != place(one))
      merged.push_back({one.guess, one.state, 0});
    merged.back().chance += one.chance;
    if (hidden_) sums[one.guess] += one.chance;
  }
  for (Particle& one : merged) one.chance = hidden_ ? one.chance / sums[one.guess] : 1;
  return merged;
}

Follower::Position* Follower::position_of(std::vector<Particle> particles) {
  const auto bytes_of = [](const std::vector<Particle>& all) {
    return std::string_view(reinterpret_cast<const char*>(all.data()),
                            all.size() * sizeof(Particle));
  };
  if (const auto known = by_bytes_.find(bytes_of(particles)); known != by_bytes_.end())
    return known->second;
  Position& position = positions_.emplace_back(Position{std::move(particles)});
  position.bounds = bounds_of(position.particles);
  bytes_kept_ += sizeof(Position) + sizeof(Particle) * position.particles.capacity() +
                 sizeof(Bounds) * events_.size();
  return by_bytes_[bytes_of(position.particles)] = &position;
}

std::vector<Follower::Bounds> Follower::bounds_of(const std::vector<Particle>& particles) const {
  std::map<StateId, PerSymbol<double>> guesses;
  for (const auto& [guess, state, chance] : particles) {
    const auto [entry, added] = guesses.try_emplace(hidden_ ? guess : first_alike_[state]);
    if (!added && !hidden_) continue;
    for (const Edge& edge : chain_.edges(state)) entry->second[edge.symbol] += chance * edge.chance;
  }
  std::vector<Bounds> all(events_.size());
  for (std::size_t n = 0; n < events_.size(); ++n) {
    Bounds& bounds = all[n];
    for (const auto& [guess, chances] : guesses) {
      double part = 0;
      double whole = 0;
      for (int symbol = 0; symbol < chain_.symbols(); ++symbol) {
        part += events_[n].symbols[symbol] ? chances[symbol] : 0;
        whole += events_[n].among[symbol] ? chances[symbol] : 0;
      }
      if (whole == 0) continue;
      bounds.least = std::min(bounds.least, part / whole);
      bounds.most = std::max(bounds.most, part / whole);
    }
    bounds.happens = Trials::Chance(bounds.least);
    bounds.fails = Trials::Chance(1 - bounds.most);
  }
  return all;
}

}  // namespace drought::audit
