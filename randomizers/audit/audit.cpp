#include "randomizers/audit/audit.hpp"

#include <algorithm>
#include <numeric>

#include "randomizers/core/progress.hpp"

namespace drought::audit {
namespace {

using Status = Fit::Status;

/// Returns the belief's lead in bits over the leader on the opening, or nothing once far behind.
std::optional<double> lead_over(Belief& belief, Belief::Slips allowed,
                                std::span<const Symbol> opening,
                                const std::vector<double>& leader) {
  constexpr double well_behind = 20;
  for (std::size_t i = 0; i < opening.size(); ++i) {
    if (!belief.see(opening[i], allowed) || belief.log2_likelihood() < leader[i] - well_behind)
      return std::nullopt;
  }
  return belief.log2_likelihood() - leader.back();
}

}  // namespace

Auditor::Auditor(const ModelSet& model_set, Scope scope) : model_set_(model_set), scope_(scope) {
  const Order order = findings_.order = scope.order.value_or(Order::dealt);
  for (const Model& model : model_set.models) {
    Belief belief = model.belief(order, scope.from_start);
    belief.follow_all_if_few();
    fits_.emplace_back(belief);
  }
}

bool Auditor::shortlisted(std::size_t model) const {
  const Model& one = model_set_.models[model];
  // In mid-game, a built-in with the long run of another would only repeat that one's work.
  const bool repeats_another = one.builtin && !one.same_long_run.empty() && !scope_.from_start;
  return !one.tracker->plain_order_only() && !repeats_another &&
         (scope_.shortlist == nullptr || scope_.shortlist->contains(&one));
}

void Auditor::note_drought(Symbol piece) {
  const std::uint64_t length = meter_.drought(piece);
  findings_.note({piece, length, meter_.pieces() - length + 1});
}

void Auditor::add(std::span<const Symbol> pieces) {
  for (const Symbol piece : pieces) {
    note_drought(piece);
    meter_.add(piece);
    learner_.see(piece);
    if (opening_.size() < Fit::opening) opening_.push_back(piece);
    chunk_.push_back(piece);
    if (chunk_.size() == Fit::chunk) fit_chunk();
  }
}

/// The fits that are cheap go first, to set the best rate for the rest. Only a fit that is behind
/// another is abandoned, so one is always followed to the end, unless it proves impossible.
void Auditor::fit_chunk() {
  if (chunk_.empty()) return;
  report_progress({Activity::auditing, 300.0 * Fit::chunk});
  double best_rate = -HUGE_VAL;
  const auto note_rate = [&](const Fit& fit) {
    if (fit.status() == Status::following) best_rate = std::max(best_rate, fit.rate());
  };
  std::vector<std::size_t> turns(fits_.size());
  std::iota(turns.begin(), turns.end(), 0);
  std::ranges::stable_sort(turns, {}, [this](std::size_t i) {
    const Fit& fit = fits_[i];
    return std::pair(fit.belief().costly(), fit.belief().seen() == 0 ? 0 : -fit.rate());
  });
  std::vector<std::size_t> ruled_out;
  for (const std::size_t i : turns) {
    if (!fits_[i].add(chunk_, best_rate) && shortlisted(i)) ruled_out.push_back(i);
    note_rate(fits_[i]);
  }
  for (const std::size_t i : ruled_out) {
    fits_[i].retry_with_slips(chunk_, previous_chunk_, best_rate);
    note_rate(fits_[i]);
  }
  std::swap(chunk_, previous_chunk_);
  chunk_.clear();
}

/// Scores a candidate as if the recording began with its game. Only the first pieces can show that.
void Auditor::weigh_opening(const Fit& fit, Candidate& one) const {
  constexpr std::size_t telling = 64;
  // Merely knowing where its bags begin gains even a large bag fewer bits than this.
  constexpr double unlike_the_long_run = 10;
  one.log2_likelihood_from_start = one.log2_likelihood;
  if (scope_.from_start || !one.model->tracker->initial() || findings_.order == Order::placed)
    return;
  Belief belief = one.model->belief(Order::dealt, true);
  for (const Symbol piece : std::span(opening_).first(std::min(opening_.size(), telling))) {
    if (belief.see(piece)) continue;
    one.log2_likelihood_from_start.reset();
    one.impossible_from_start = belief.seen();
    return;
  }
  const double gain = belief.log2_likelihood() - fit.opening_likelihoods()[belief.seen() - 1];
  *one.log2_likelihood_from_start += gain;
  if (gain < unlike_the_long_run) return;
  one.from_start = true;
  one.log2_likelihood =
      *one.log2_likelihood_from_start - 1;  // The start and mid-game have even odds.
}

/// Turns a fit into a candidate. An abandoned fit is assumed to go on losing at the same rate.
Candidate Auditor::candidate(std::size_t model, double best) const {
  const Fit& fit = fits_[model];
  Candidate one{.model = &model_set_.models[model],
                .first_impossible = fit.first_impossible(),
                .estimated = fit.belief().estimated(),
                .from_start = scope_.from_start};
  if (fit.status() == Status::following) {
    one.log2_likelihood = fit.log2_likelihood();
    one.slips = fit.belief().slips();
    weigh_opening(fit, one);
  } else if (fit.status() == Status::abandoned && one.possible()) {
    const auto pieces = static_cast<double>(meter_.pieces());
    one.log2_likelihood =
        std::min(fit.rate() * pieces, best > -HUGE_VAL ? best - fit.lag() * pieces : 0);
    one.log2_likelihood_from_start = one.log2_likelihood;
    one.estimated = true;
  }
  return one;
}

void Auditor::try_alternatives(const Fit& leader) {
  constexpr std::size_t few_states = 400;
  const auto alternative = [&](Belief& belief, Belief::Slips allowed) -> std::optional<double> {
    const auto lead = lead_over(belief, allowed, opening_, leader.opening_likelihoods());
    if (!lead) return std::nullopt;
    return leader.log2_likelihood() + *lead;
  };
  for (std::size_t i = 0; i < fits_.size(); ++i) {
    Candidate& one = findings_.candidates[i];
    if (!shortlisted(i) || &fits_[i] == &leader) continue;
    if (!scope_.order) {
      Belief held = one.model->belief(Order::placed, scope_.from_start);
      one.through_hold = alternative(held, Belief::Slips::none);
    }
    if (one.log2_likelihood || one.model->start.size() > few_states) continue;
    if (findings_.order == Order::placed) continue;
    Belief loose = one.model->belief(Order::dealt, scope_.from_start);
    one.with_many_slips = alternative(loose, Belief::Slips::many);
    if (one.with_many_slips) one.many_slips = loose.slips();
  }
}

Findings Auditor::finish() {
  fit_chunk();
  for (int piece = 0; piece < tetrominoes.size(); ++piece) note_drought(piece);
  findings_.tally = meter_.tally();
  findings_.lengths = {meter_.pieces()};
  findings_.learner_log2_likelihood = learner_.log2_likelihood();
  const auto score = [](const Fit& fit) {
    return fit.status() == Status::following ? fit.log2_likelihood() : -HUGE_VAL;
  };
  const Fit& leader = *std::ranges::max_element(fits_, {}, score);
  for (std::size_t i = 0; i < fits_.size(); ++i)
    findings_.candidates.push_back(candidate(i, score(leader)));
  if (leader.status() == Status::following) try_alternatives(leader);
  findings_.rank_candidates();
  return std::move(findings_);
}

}  // namespace drought::audit
