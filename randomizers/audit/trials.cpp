#include "randomizers/audit/trials.hpp"

#include <span>

namespace drought::audit {

Trials& Trials::operator+=(const Trials& other) {
  for (int group = 0; group < groups; ++group) {
    groups_[group].trials += other.groups_[group].trials;
    groups_[group].units += other.groups_[group].units;
  }
  observed_ += other.observed_;
  return *this;
}

std::uint64_t Trials::trials() const {
  std::uint64_t all = 0;
  for (const Group& group : groups_) all += group.trials;
  return all;
}

CountDistribution Trials::distribution() const {
  CountDistribution distribution;
  for (const Group& group : groups_) {
    distribution.mean += group.count() * group.chance();
    distribution.variance += group.count() * group.chance() * (1 - group.chance());
  }
  distribution.cumulant = [this](double tilt) {
    const double weight = std::exp(tilt);
    double sum = 0;
    for (const Group& group : groups_)
      sum += group.count() * std::log(1 - group.chance() + group.chance() * weight);
    return sum;
  };
  return distribution;
}

double Trials::least_share_noticed(double deviations) const {
  constexpr double nine_in_ten = 1.2816;
  constexpr double precision = 1.02;
  const double needed = deviations * std::sqrt(distribution().variance);
  double share = 1e-4;
  while (share < 1) {
    double shortfall = 0;
    double variance = 0;
    for (const Group& group : std::span(groups_).first(groups - 1)) {
      const double left = group.chance() * (1 - share);
      shortfall += group.count() * group.chance() * share;
      variance += group.count() * left * (1 - left);
    }
    if (shortfall > needed + nine_in_ten * std::sqrt(variance)) return share;
    share *= precision;
  }
  return 1;
}

}  // namespace drought::audit
