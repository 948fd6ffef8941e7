#include "randomizers/audit/findings.hpp"

#include <algorithm>
#include <numbers>

namespace drought::audit {
namespace {

const Candidate& counterpart(const Candidate& one, const Findings& game) {
  return *std::ranges::find(game.candidates, one.suspect, &Candidate::suspect);
}

/// The best that any account of a game does.
double best_of(const Findings& game) {
  const Candidate* favourite = game.favourite();
  return std::max(game.learner_log2_likelihood,
                  favourite ? *favourite->log2_likelihood : -HUGE_VAL);
}

/// A second opinion that was not asked, or was given up, is no better than the first.
std::optional<double> summed_opinion(const Candidate& one, std::span<const Findings* const> games,
                                     std::optional<double> Candidate::* opinion) {
  constexpr double given_up = 25;
  double sum = 0;
  bool asked = false;
  for (const Findings* game : games) {
    const Candidate& part = counterpart(one, *game);
    asked = asked || part.*opinion;
    sum += (part.*opinion).value_or(part.log2_likelihood.value_or(best_of(*game) - given_up));
  }
  return asked ? std::optional(sum) : std::nullopt;
}

Candidate summed(const Suspect* suspect, std::span<const Findings* const> games) {
  Candidate sum{.suspect = suspect, .log2_likelihood = 0, .from_the_start = 0};
  std::uint64_t before = 0;
  for (const Findings* game : games) {
    const Candidate& part = counterpart(sum, *game);
    if (sum.possible() && !part.possible()) sum.first_impossible = before + *part.first_impossible;
    if (!part.log2_likelihood) sum.log2_likelihood.reset();
    if (sum.log2_likelihood) *sum.log2_likelihood += *part.log2_likelihood;
    if (!part.from_the_start) sum.from_the_start.reset();
    if (sum.from_the_start) *sum.from_the_start += *part.from_the_start;
    sum.estimated = sum.estimated || part.estimated;
    std::ranges::copy(part.slips, std::back_inserter(sum.slips));
    std::ranges::copy(part.loosely ? part.loose_slips : part.slips,
                      std::back_inserter(sum.loose_slips));
    before += game->tally.pieces;
  }
  if (!sum.log2_likelihood) sum.slips.clear();
  // Either all the games may be cut anywhere or all are from the start, at even odds. Otherwise a
  // bag would pay in each game for not knowing its place, and lose over many short ones.
  if (sum.log2_likelihood && games.size() > 1) {
    const auto [less, more] =
        std::minmax({*sum.log2_likelihood, sum.from_the_start.value_or(-HUGE_VAL)});
    sum.log2_likelihood = more + std::log2(1 + std::exp2(less - more)) - 1;
  }
  sum.through_hold = summed_opinion(sum, games, &Candidate::through_hold);
  sum.loosely = summed_opinion(sum, games, &Candidate::loosely);
  return sum;
}

/// Each game may leave the common dealer for its own best fit, at the cost of saying which game and
/// which dealer. That makes it a fair rival, which the true dealer seldom loses to.
double mixed(const Candidate& common, std::span<const Findings* const> games) {
  const double cost = std::log2(static_cast<double>(games.size() * games[0]->candidates.size()));
  double sum = -std::numbers::log2e;
  for (const Findings* game : games) {
    const Candidate* own = game->favourite();
    sum += std::max(counterpart(common, *game).log2_likelihood.value_or(-HUGE_VAL),
                    own ? *own->log2_likelihood - cost : -HUGE_VAL);
  }
  return sum;
}

}  // namespace

void Findings::note(const Drought& drought) {
  if (drought.length == 0 ||
      (worst.size() == worst_listed && drought.length <= worst.back().length))
    return;
  worst.insert(std::ranges::upper_bound(worst, drought.length, std::greater{}, &Drought::length),
               drought);
  worst.resize(std::min(worst.size(), worst_listed));
}

void Findings::rank_candidates() {
  std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate& one) {
    // Rounded, so that equals keep their order.
    return std::pair(one.possible(), one.possible() ? std::round(*one.log2_likelihood * 1e6)
                                                    : *one.first_impossible);
  });
}

const Candidate* Findings::favourite() const {
  const Candidate* best = nullptr;
  for (const Candidate& one : candidates) {
    const bool rival = one.log2_likelihood && (best == nullptr || !one.possible());
    if (rival && (!best || one.log2_likelihood > best->log2_likelihood)) best = &one;
  }
  return best;
}

Findings together(std::span<const Findings* const> games) {
  Findings all;
  std::vector<const Findings*> counted;
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (!games[i]) continue;
    const Findings& game = *counted.emplace_back(games[i]);
    all.order = std::max(all.order, game.order);
    all.tally += game.tally;
    all.lengths.push_back(game.tally.pieces);
    all.learner_log2_likelihood += game.learner_log2_likelihood;
    for (Drought drought : game.worst) {
      drought.game = i + 1;
      all.note(drought);
    }
  }
  for (const Candidate& one : counted.at(0)->candidates)
    all.candidates.push_back(summed(one.suspect, counted));
  std::ranges::sort(all.candidates, {}, &Candidate::suspect);
  all.rank_candidates();
  for (const Candidate& common : all.candidates) {
    all.mixed_log2_likelihood = std::max(all.mixed_log2_likelihood, mixed(common, counted));
  }
  return all;
}

}  // namespace drought::audit
