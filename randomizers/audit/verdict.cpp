#include "randomizers/audit/verdict.hpp"

#include <algorithm>

namespace drought::audit {
namespace {

using Call = Verdict::Call;

/// The likeliest other candidate that a recording could tell from this one.
const Candidate* runner_up(const Findings& findings, const Candidate& leader) {
  const Candidate* next = nullptr;
  for (const Candidate& other : findings.candidates) {
    const bool distinct =
        &other != &leader && std::ranges::count(leader.suspect->same_as, other.name()) == 0;
    const bool comparable = other.log2_likelihood && (other.possible() || !leader.possible());
    if (distinct && comparable && (!next || other.log2_likelihood > next->log2_likelihood))
      next = &other;
  }
  return next;
}

/// The one whose second opinion is the best, if that clearly beats `bar`.
const Candidate* best_opinion(const Findings& findings, std::optional<double> Candidate::* opinion,
                              double bar) {
  const Candidate& best = *std::ranges::max_element(findings.candidates, {}, opinion);
  return (best.*opinion).value_or(-HUGE_VAL) > bar + Verdict::clear_margin(findings.order)
             ? &best
             : nullptr;
}

/// The rival that beats the favourite by the most, if any beats it soundly.
std::optional<Call> misfit(const Findings& findings, const Verdict& verdict, double favourite) {
  const std::array<std::pair<double, Call>, 4> rivals{
      {{findings.learner_log2_likelihood, Call::learner_wins},
       {findings.mixed_log2_likelihood, Call::games_differ},
       {verdict.through_hold ? *verdict.through_hold->through_hold : -HUGE_VAL, Call::hold_wins},
       {verdict.loosely ? *verdict.loosely->loosely : -HUGE_VAL, Call::many_slips_win}}};
  const auto [likelihood, call] = std::ranges::max(rivals);
  if (likelihood <= favourite + Verdict::misfit_margin) return std::nullopt;
  return call;
}

}  // namespace

Verdict judge(const Findings& findings) {
  Verdict verdict;
  const Candidate& first = findings.candidates.front();
  const Candidate* favourite = findings.favourite();
  if (first.possible()) verdict.best = &first;
  if (favourite != verdict.best) verdict.with_slips = favourite;
  if (!findings.worst.empty()) {
    for (const Symbol piece : {findings.worst.front().piece, *tetrominoes.find('I')}) {
      const std::uint64_t drought = findings.tally.droughts[piece].max;
      if (drought > 0 && (verdict.luck.empty() || verdict.luck[0].piece != piece))
        verdict.luck.push_back({piece, drought});
    }
  }
  if (!favourite) {
    const bool each_fits = findings.mixed_log2_likelihood > findings.learner_log2_likelihood;
    verdict.call = each_fits ? Call::games_differ : Call::all_ruled_out;
    return verdict;
  }

  const double likelihood = *favourite->log2_likelihood;
  verdict.runner_up = runner_up(findings, *favourite);
  if (verdict.runner_up) verdict.margin = likelihood - *verdict.runner_up->log2_likelihood;
  verdict.through_hold = best_opinion(findings, &Candidate::through_hold, likelihood);
  verdict.loosely = best_opinion(findings, &Candidate::loosely, likelihood);
  const bool close = verdict.margin.value_or(HUGE_VAL) < Verdict::clear_margin(findings.order) ||
                     verdict.through_hold != nullptr || verdict.loosely != nullptr;
  verdict.call =
      misfit(findings, verdict, likelihood).value_or(close ? Call::too_short : Call::clear);
  return verdict;
}

void weigh_luck(const Findings& findings, Verdict& verdict, std::string_view known) {
  if (verdict.fits_nothing() || findings.order == Order::placed) return;
  const auto named = std::ranges::find(findings.candidates, known, &Candidate::name);
  verdict.luck_under = named != findings.candidates.end() ? &*named : verdict.favourite();
  for (Verdict::Luck& luck : verdict.luck)
    luck.odds =
        drought_odds(*verdict.luck_under->suspect, luck.piece, luck.drought, findings.lengths);
}

}  // namespace drought::audit
