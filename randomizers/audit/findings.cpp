#include "randomizers/audit/findings.hpp"

#include <algorithm>
#include <map>
#include <numbers>

namespace drought::audit {
namespace {

/// Returns the best log2 likelihood that any model, or the learner, gives a game.
double best_of(const Findings& game) {
  const Candidate* favourite = game.favourite();
  return std::max(game.learner_log2_likelihood,
                  favourite ? *favourite->log2_likelihood : -HUGE_VAL);
}

/// Sums an alternative over the games. Where it is missing, the game's plain likelihood stands in.
std::optional<double> summed_alternative(const Candidate& one,
                                         std::span<const Findings* const> games,
                                         std::optional<double> Candidate::* alternative) {
  constexpr double given_up = 25;
  double sum = 0;
  bool asked = false;
  for (const Findings* game : games) {
    const Candidate& part = game->candidate_for(one.model);
    asked = asked || part.*alternative;
    sum += (part.*alternative).value_or(part.log2_likelihood.value_or(best_of(*game) - given_up));
  }
  return asked ? std::optional(sum) : std::nullopt;
}

Candidate summed(const Model* model, std::span<const Findings* const> games) {
  Candidate sum{.model = model,
                .log2_likelihood = 0,
                .log2_likelihood_from_start = 0,
                .from_start = games[0]->candidate_for(model).from_start};
  std::uint64_t before = 0;
  for (const Findings* game : games) {
    const Candidate& part = game->candidate_for(model);
    if (sum.possible() && !part.possible()) sum.first_impossible = before + *part.first_impossible;
    if (!part.log2_likelihood) sum.log2_likelihood.reset();
    if (sum.log2_likelihood) *sum.log2_likelihood += *part.log2_likelihood;
    if (!part.log2_likelihood_from_start) sum.log2_likelihood_from_start.reset();
    if (sum.log2_likelihood_from_start)
      *sum.log2_likelihood_from_start += *part.log2_likelihood_from_start;
    sum.estimated = sum.estimated || part.estimated;
    std::ranges::copy(part.slips, std::back_inserter(sum.slips));
    std::ranges::copy(part.with_many_slips ? part.many_slips : part.slips,
                      std::back_inserter(sum.many_slips));
    before += game->tally.pieces;
  }
  if (!sum.log2_likelihood) sum.slips.clear();
  // Either all the games begin in mid-game or all are from the start, at even odds. Otherwise a bag
  // would pay in each game for not knowing where its bags begin, and lose over many short games.
  if (sum.log2_likelihood && games.size() > 1) {
    sum.from_start = sum.log2_likelihood_from_start >= sum.log2_likelihood;
    const auto [less, more] =
        std::minmax({*sum.log2_likelihood, sum.log2_likelihood_from_start.value_or(-HUGE_VAL)});
    sum.log2_likelihood = more + std::log2(1 + std::exp2(less - more)) - 1;
  }
  sum.through_hold = summed_alternative(sum, games, &Candidate::through_hold);
  sum.with_many_slips = summed_alternative(sum, games, &Candidate::with_many_slips);
  return sum;
}

/// Returns the log2 likelihood if each game may swap the common dealer for its own best fit. A swap
/// costs the bits to say which game and which dealer, so the true dealer seldom loses to this.
double mixed(const Candidate& common, std::span<const Findings* const> games) {
  const double cost = std::log2(static_cast<double>(games.size() * games[0]->candidates.size()));
  double sum = -std::numbers::log2e;
  for (const Findings* game : games) {
    const Candidate* own = game->favourite();
    sum += std::max(game->candidate_for(common.model).log2_likelihood.value_or(-HUGE_VAL),
                    own ? *own->log2_likelihood - cost : -HUGE_VAL);
  }
  return sum;
}

/// Returns true if the openings tell apart two models that have the same long run. A few games can
/// favour one by luck, so that takes odds of 1,000 to 1.
bool told_apart(const Candidate& one, const Candidate& other) {
  constexpr double clear_lead = 10;
  if (one.possible() != other.possible()) return true;
  const double lead =
      one.log2_likelihood.value_or(-HUGE_VAL) - other.log2_likelihood.value_or(-HUGE_VAL);
  return (one.possible() ? std::abs(lead) : lead) >= clear_lead;
}

}  // namespace

void Findings::note(const Drought& drought) {
  std::vector<Drought>& own = worst[drought.piece];
  if (drought.length == 0 || (own.size() == worst_listed && drought.length <= own.back().length))
    return;
  own.insert(std::ranges::upper_bound(own, drought.length, std::greater{}, &Drought::length),
             drought);
  own.resize(std::min(own.size(), worst_listed));
}

/// The candidates must still be in the order of the model set.
void Findings::rank_candidates() {
  // A duplicate takes the rank of the candidate that it duplicates, and so comes just after it.
  std::map<const Model*, std::pair<bool, double>> ranks;
  for (Candidate& one : candidates) {
    one.same_as = one.model->twins;
    // The likelihood is rounded, so that equals keep their order.
    ranks[one.model] = {one.possible(), one.possible() ? std::round(*one.log2_likelihood * 1e6)
                                                       : *one.first_impossible};
    for (const Model* earlier : one.model->same_long_run) {
      Candidate& other = *std::ranges::find(candidates, earlier, &Candidate::model);
      if (one.duplicate || other.duplicate || told_apart(one, other)) continue;
      one.duplicate = true;
      one.same_as.push_back(other.name());
      other.same_as.push_back(one.name());
      ranks[one.model] = ranks[earlier];
    }
  }
  std::ranges::stable_sort(candidates, std::greater{},
                           [&](const Candidate& one) { return ranks[one.model]; });
}

const Candidate& Findings::candidate_for(const Model* model) const {
  return *std::ranges::find(candidates, model, &Candidate::model);
}

const Candidate* Findings::favourite() const {
  const Candidate* best = nullptr;
  for (const Candidate& one : candidates) {
    const bool rival =
        one.log2_likelihood && !one.duplicate && (best == nullptr || !one.possible());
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
    for (const std::vector<Drought>& of_piece : game.worst) {
      for (Drought drought : of_piece) {
        drought.game = i + 1;
        all.note(drought);
      }
    }
  }
  for (const Candidate& one : counted.at(0)->candidates)
    all.candidates.push_back(summed(one.model, counted));
  std::ranges::sort(all.candidates, {}, &Candidate::model);
  all.rank_candidates();
  for (const Candidate& common : all.candidates) {
    all.mixed_log2_likelihood = std::max(all.mixed_log2_likelihood, mixed(common, counted));
  }
  return all;
}

}  // namespace drought::audit
