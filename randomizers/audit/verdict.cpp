#include "randomizers/audit/verdict.hpp"

#include <algorithm>
#include <tuple>

#include "randomizers/core/chain.hpp"
#include "randomizers/io/text.hpp"

namespace drought::audit {
namespace {

using Conclusion = Verdict::Conclusion;

/// Returns the likeliest candidate that differs from the leader and that passes `counts`, or null.
template <class Counts>
const Candidate* runner_up(const Findings& findings, const Candidate& leader, Counts counts) {
  const Candidate* next = nullptr;
  for (const Candidate& other : findings.candidates) {
    const bool distinct = &other != &leader && !other.duplicate && counts(other);
    const bool comparable = other.log2_likelihood && (other.possible() || !leader.possible());
    if (distinct && comparable && (!next || other.log2_likelihood > next->log2_likelihood))
      next = &other;
  }
  return next;
}

bool only_relatives_remain(const Findings& findings, const Candidate& leader) {
  const Family* family = leader.model->family;
  const Candidate* outsider = runner_up(
      findings, leader, [&](const Candidate& other) { return other.model->family != family; });
  return family != nullptr && leader.possible() &&
         (outsider == nullptr || *leader.log2_likelihood - *outsider->log2_likelihood >=
                                     Verdict::clear_margin(findings.order));
}

const Candidate* named(const Findings& findings, const std::string& name) {
  const auto found =
      std::ranges::find_if(findings.candidates, [wanted = lower_case(name)](const Candidate& one) {
        return lower_case(one.name()) == wanted ||
               lower_case(one.model->randomizer.info().title) == wanted ||
               std::ranges::count(one.model->twins, wanted) != 0;
      });
  return name.empty() || found == findings.candidates.end() ? nullptr : &*found;
}

/// Returns the candidate that does best under an alternative, if that clearly beats `bar`.
const Candidate* best_alternative(const Findings& findings,
                                  std::optional<double> Candidate::* alternative, double bar) {
  const Candidate& best = *std::ranges::max_element(findings.candidates, {}, alternative);
  return (best.*alternative).value_or(-HUGE_VAL) > bar + Verdict::clear_margin(findings.order)
             ? &best
             : nullptr;
}

/// Returns the log2 likelihood of the best explanation that is not a plain model, and what it is.
std::pair<double, Conclusion> best_rival(const Findings& findings, const Verdict& verdict) {
  return std::ranges::max(std::array<std::pair<double, Conclusion>, 4>{
      {{findings.learner_log2_likelihood, Conclusion::learner_wins},
       {findings.mixed_log2_likelihood, Conclusion::games_differ},
       {verdict.through_hold ? *verdict.through_hold->through_hold : -HUGE_VAL,
        Conclusion::hold_wins},
       {verdict.with_many_slips ? *verdict.with_many_slips->with_many_slips : -HUGE_VAL,
        Conclusion::many_slips_win}}});
}

/// Returns the verdict that the likelihoods alone give, ignoring what the file claims.
Verdict compare(const Findings& findings, double strictness) {
  Verdict verdict;
  const Candidate& first = findings.candidates.front();
  const Candidate* favourite = verdict.subject = findings.favourite();
  if (first.possible()) verdict.likeliest = &first;
  if (favourite != verdict.likeliest) verdict.with_slips = favourite;
  if (!favourite) {
    const bool each_fits = findings.mixed_log2_likelihood > findings.learner_log2_likelihood;
    verdict.conclusion = each_fits ? Conclusion::games_differ : Conclusion::all_ruled_out;
    return verdict;
  }

  const double likelihood = *favourite->log2_likelihood;
  verdict.runner_up = runner_up(findings, *favourite, [](const Candidate&) { return true; });
  if (verdict.runner_up) verdict.margin = likelihood - *verdict.runner_up->log2_likelihood;
  verdict.through_hold = best_alternative(findings, &Candidate::through_hold, likelihood);
  verdict.with_many_slips = best_alternative(findings, &Candidate::with_many_slips, likelihood);
  const auto [rival, rivals_conclusion] = best_rival(findings, verdict);
  if (rival > likelihood + Verdict::misfit_margin + std::log2(strictness)) {
    verdict.conclusion = rivals_conclusion;
  } else if (verdict.through_hold || verdict.with_many_slips) {
    verdict.conclusion = Conclusion::too_short;
  } else if (verdict.margin.value_or(HUGE_VAL) < Verdict::clear_margin(findings.order)) {
    verdict.conclusion =
        only_relatives_remain(findings, *favourite) ? Conclusion::family : Conclusion::too_short;
  }
  return verdict;
}

bool ever_deals(const Model& model, Symbol piece) {
  const Chain* chain = model.randomizer.chain();
  for (StateId state = 0; chain && state < chain->states(); ++state) {
    for (const Edge& edge : chain->edges(state)) {
      if (chain->alike().of(edge.symbol) == chain->alike().of(piece)) return true;
    }
  }
  return chain == nullptr;
}

}  // namespace

/// A set seed leaves nothing to chance, so checks could add nothing to its likelihood.
bool Verdict::wants_checks() const {
  return subject != nullptr && !claim.certain && !subject->model->tracker->plain_order_only();
}

std::optional<std::string> Verdict::best_fit() const {
  if (conclusion == Conclusion::as_claimed) return claimed ? claimed->name() : claim.name;
  if (conclusion == Conclusion::clear && !with_slips) return likeliest->name();
  return std::nullopt;
}

Verdict judge(const Findings& findings, const Claim& claim, double strictness) {
  // The best of some 25 others may beat the true randomizer by this much more than one would.
  constexpr double best_of_many = 4.6;
  Verdict verdict = compare(findings, strictness);
  verdict.claim = claim;
  const Candidate* claimed = verdict.claimed = named(findings, claim.name);
  const double allowance = Verdict::misfit_margin + best_of_many + std::log2(strictness);
  const bool fits = claimed != nullptr && claimed->possible() && !verdict.fits_nothing() &&
                    *claimed->log2_likelihood + allowance > *verdict.favourite()->log2_likelihood;
  if (claim.certain || fits) {
    verdict.conclusion = Conclusion::as_claimed;
    verdict.subject = claimed;
  }
  return verdict;
}

/// Hold or many slips remain the conclusion if they are stronger evidence than the misfit.
void accuse(const Findings& findings, Verdict& verdict, const std::vector<Misfit>& misfits) {
  if (misfits.empty()) return;
  verdict.misfits.insert(verdict.misfits.end(), misfits.begin(), misfits.end());
  rank_misfits(verdict.misfits);
  if (verdict.conclusion == Conclusion::games_differ ||
      verdict.conclusion == Conclusion::all_ruled_out)
    return;
  if (verdict.conclusion == Conclusion::hold_wins ||
      verdict.conclusion == Conclusion::many_slips_win) {
    const double lead = best_rival(findings, verdict).first - *verdict.favourite()->log2_likelihood;
    if (lead > -std::log2(verdict.misfits[0].chance + 1e-300)) return;
  }
  verdict.conclusion = Conclusion::misfit;
}

void list_droughts(const Findings& findings, Verdict& verdict, const Tally& whole_file) {
  verdict.worst.clear();
  verdict.luck.clear();
  SymbolSet dealt;
  for (Symbol piece = 0; piece < Tracker::pieces; ++piece) {
    const bool by_its_dealer =
        verdict.fits_nothing()
            ? whole_file.counts[piece] > 0
            : verdict.subject == nullptr || ever_deals(*verdict.subject->model, piece);
    dealt[piece] = findings.tally.counts[piece] > 0 || by_its_dealer;
    if (dealt[piece]) std::ranges::copy(findings.worst[piece], std::back_inserter(verdict.worst));
  }
  std::ranges::stable_sort(verdict.worst, [](const Drought& a, const Drought& b) {
    return std::tie(b.length, a.game, a.start) < std::tie(a.length, b.game, b.start);
  });
  verdict.worst.resize(std::min(verdict.worst.size(), Findings::worst_listed));
  if (verdict.worst.empty()) return;
  for (const Symbol piece : {verdict.worst.front().piece, *tetrominoes.find('I')}) {
    const std::uint64_t drought = findings.tally.droughts[piece].max;
    if (drought > 0 && dealt[piece] && (verdict.luck.empty() || verdict.luck[0].piece != piece))
      verdict.luck.push_back({piece, drought});
  }
}

void weigh_luck(const Findings& findings, Verdict& verdict) {
  verdict.luck_weighed = true;
  if (verdict.fits_nothing() || !verdict.subject || findings.order == Order::placed) return;
  for (Verdict::Luck& luck : verdict.luck) {
    luck.odds = drought_odds(*verdict.subject->model, luck.piece, luck.drought, findings.lengths,
                             verdict.subject->from_start || verdict.claim.certain);
  }
}

/// Only exact odds on a recording without slips can accuse, as a slip may have joined two droughts.
void check_droughts(const Findings& findings, Verdict& verdict, double strictness) {
  if (!verdict.wants_checks() || !verdict.subject->possible()) return;
  for (const auto& [piece, drought, odds] : verdict.luck) {
    if (!odds || odds->estimated || odds->chance == 0) continue;
    if (const auto misfit =
            drought_misfit(*verdict.subject, findings, piece, odds->chance, strictness))
      accuse(findings, verdict, {*misfit});
  }
  if (!verdict.fits_nothing()) return;
  for (Verdict::Luck& luck : verdict.luck) luck.odds.reset();
}

}  // namespace drought::audit
