#include "randomizers/audit/game_audits.hpp"

#include <algorithm>
#include <mutex>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::audit {
namespace {

/// Trying slips and hold is most of the work. After this many games, they are tried only for the
/// randomizers that led in one of those games.
constexpr std::size_t thorough_games = 8;

Claim claim_of(const GameInfo& info) { return {info.claimed, info.claim_is_certain}; }

/// Hold is the player's doing, so the predictions say nothing of pieces that went through it.
Predictions predictions_for(const GameAudits::Game& game, const Candidate& subject) {
  const Model& model = *subject.model;
  const std::uint64_t most = model.tracker->sampled() == Tracker::Sampled::every_step
                                 ? GameAudits::max_checked_by_sampling
                                 : GameAudits::max_checked;
  Predictions predictions;
  if (game.offset >= most || game.audit->findings.order == Order::placed) return predictions;
  predictions.add_game(
      model,
      std::span(game.pieces).first(std::min<std::uint64_t>(game.pieces.size(), most - game.offset)),
      subject.from_start || game.audit->findings.candidate_for(&model).from_start);
  return predictions;
}

void check(GameAudits::Audit& audit, const Predictions& predictions, double strictness) {
  auto& [findings, verdict] = audit;
  verdict.checked = predictions.pieces;
  verdict.blind_spot = blind_spot_of(predictions, strictness);
  accuse(findings, verdict, misfits_of(*verdict.subject, findings, predictions, strictness));
}

/// With several games, half the risk of a false accusation goes to checking them together, and the
/// other half is shared among the single games.
constexpr double strictness_together = 2;

}  // namespace

const ModelSet& GameAudits::model_set() {
  if (!model_set_) model_set_ = std::make_shared<const ModelSet>(randomizers_, for_each_);
  if (model_set_->models.empty())
    throw BadInput(
        tr("{randomizers} cannot be scored, having too many states", joined(model_set_->unscored)));
  return *model_set_;
}

Scope GameAudits::scope_of(std::size_t game) const {
  static const std::set<const Model*> none;
  const GameInfo& info = games_[game].info;
  const bool from_start = info.from_start.value_or(false);
  if (info.basis != GameInfo::Basis::record)
    return {info.order, &none, from_start};  // Pieces from a seed have no slips.
  return {info.order, game < thorough_games ? nullptr : &*shortlist_, from_start};
}

void GameAudits::begin_game(GameInfo info) {
  end_game();
  games_.push_back({.info = std::move(info), .offset = pieces_});
}

void GameAudits::add(std::span<const Symbol> pieces) {
  constexpr std::size_t most_in_a_short_one = 4096;
  std::vector<Symbol>& kept = games_.back().pieces;
  if (!long_ && kept.size() + pieces.size() > most_in_a_short_one) {
    if (games_.size() > thorough_games) draw_up_shortlist();
    long_.emplace(model_set(), scope_of(games_.size() - 1)).add(kept);
  }
  if (long_) long_->add(pieces);
  const std::uint64_t room =
      std::max<std::uint64_t>(max_kept, max_checked - std::min(max_checked, games_.back().offset));
  const auto more = pieces.first(std::min<std::uint64_t>(pieces.size(), room - kept.size()));
  pieces_ += pieces.size();
  kept.insert(kept.end(), more.begin(), more.end());
}

void GameAudits::end_game() {
  if (games_.empty()) return;
  Game& game = games_.back();
  if (long_) {
    game.audit = &audits_.emplace_back(Audit{long_->finish()});
    long_.reset();
  } else {
    const GameInfo& info = game.info;
    Audit*& audit = known_[{std::string(game.pieces.begin(), game.pieces.end()), info.order,
                            info.basis, info.claimed, info.from_start.value_or(false)}];
    if (!audit) {
      audit = &audits_.emplace_back();
      waiting_.push_back(games_.size() - 1);
    }
    game.audit = audit;
  }
  if (games_.size() > max_games || audits_.size() > max_different) {
    throw BadInput(game.info.segment ? tr_n("this recording passes the limit of {count} segment, "
                                            "or of {different} different ones, for one audit",
                                            "this recording passes the limit of {count} segments, "
                                            "or of {different} different ones, for one audit",
                                            max_games, max_different)
                                     : tr_n("this recording passes the limit of {count} game, or "
                                            "of {different} different ones, for one audit",
                                            "this recording passes the limit of {count} games, or "
                                            "of {different} different ones, for one audit",
                                            max_games, max_different));
  }
}

void GameAudits::audit_waiting(std::size_t before) {
  const ModelSet& models = model_set();
  const auto end = std::ranges::lower_bound(waiting_, before);
  for_each_(end - waiting_.begin(), [&](std::uint64_t unit) {
    const Game& game = games_[waiting_[unit]];
    Auditor auditor(models, scope_of(waiting_[unit]));
    auditor.add(game.pieces);
    game.audit->findings = auditor.finish();
  });
  waiting_.erase(waiting_.begin(), end);
}

void GameAudits::draw_up_shortlist() {
  if (shortlist_) return;
  audit_waiting(thorough_games);
  shortlist_.emplace();
  for (const Game& game : std::span(games_).first(std::min(games_.size(), thorough_games))) {
    const Verdict verdict = judge(game.audit->findings);
    for (const Candidate* one :
         {verdict.favourite(), verdict.through_hold, verdict.with_many_slips}) {
      if (one) shortlist_->insert(one->model);
    }
  }
}

/// Marks each game that is the start of another. Sorted by pieces, it comes just before that other.
void GameAudits::mark_shared() {
  constexpr std::size_t no_coincidence = 20;
  std::vector<std::pair<std::string, std::ptrdiff_t>> sorted;
  for (std::ptrdiff_t i = 0; i < std::ssize(games_); ++i) {
    const Game& game = games_[i];
    // Among equal games, the first in the file must sort last, so that it is the one that counts.
    if (!game.info.shared && game.pieces.size() < max_kept)
      sorted.emplace_back(std::string(game.pieces.begin(), game.pieces.end()), -i);
  }
  std::ranges::sort(sorted);
  for (std::size_t i = 0; i + 1 < sorted.size(); ++i) {
    const auto& [pieces, place] = sorted[i];
    games_[-place].info.shared =
        pieces.size() >= no_coincidence && sorted[i + 1].first.starts_with(pieces);
  }
}

void GameAudits::judge_together() {
  mark_shared();
  std::vector<const Findings*> counted(games_.size());
  std::ranges::transform(games_, counted.begin(), [](const Game& game) {
    return game.info.shared ? nullptr : &game.audit->findings;
  });
  overall_.findings = together(counted);
  const auto claim = [](const Game& game) { return claim_of(game.info); };
  const bool one_claim =
      std::ranges::adjacent_find(games_, std::not_equal_to{}, claim) == games_.end();
  overall_.verdict =
      judge(overall_.findings, one_claim ? claim(games_[0]) : Claim(), strictness_together);
}

/// Judges and checks each game. Returns the summed predictions of the overall subject, if any.
Predictions GameAudits::check_each_game() {
  const double strictness =
      games_.size() == 1 ? 1 : strictness_together * static_cast<double>(games_.size());
  const Candidate* common =
      games_.size() > 1 && overall_.verdict.wants_checks() ? overall_.verdict.subject : nullptr;
  std::map<const Audit*, const Game*> first_with;
  for (const Game& game : games_) first_with.try_emplace(game.audit, &game);
  Predictions sum;
  std::mutex adding;
  for_each_(games_.size(), [&](std::uint64_t unit) {
    const Game& game = games_[unit];
    std::optional<Predictions> of_common;
    if (common && !game.info.shared) of_common = predictions_for(game, *common);
    if (first_with.at(game.audit) == &game) {
      auto& [findings, verdict] = *game.audit;
      verdict = judge(findings, claim_of(game.info), strictness);
      if (verdict.wants_checks()) {
        const bool same = of_common && common->model == verdict.subject->model;
        check(*game.audit, same ? *of_common : predictions_for(game, *verdict.subject), strictness);
      }
      list_droughts(findings, verdict, (games_.size() > 1 ? overall_.findings : findings).tally);
    }
    const std::scoped_lock lock(adding);
    if (of_common) sum += *of_common;
  });
  return sum;
}

/// One rigged game among many honest ones is lost in their sum, so each game's findings count too.
void GameAudits::check_together(const Predictions& predictions) {
  auto& [findings, verdict] = overall_;
  const auto as_claimed = [](const Game& game) {
    return game.audit->verdict.conclusion == Verdict::Conclusion::as_claimed;
  };
  if (verdict.claim.name.empty() && std::ranges::all_of(games_, as_claimed)) {
    verdict.conclusion = Verdict::Conclusion::each_as_claimed;
    verdict.subject = nullptr;
  }
  if (verdict.wants_checks()) check(overall_, predictions, strictness_together);
  const auto chance_of = [](const Verdict& one) {
    return one.misfits.empty() ? 1 : one.misfits[0].chance;
  };
  const auto worst = std::ranges::min_element(
      games_, {}, [&](const Game& game) { return chance_of(game.audit->verdict); });
  if (chance_of(worst->audit->verdict) < chance_of(verdict)) {
    std::vector<Misfit> own = worst->audit->verdict.misfits;
    for (Misfit& misfit : own) misfit.game = worst - games_.begin() + 1;
    accuse(findings, verdict, own);
  }
  list_droughts(findings, verdict, findings.tally);
}

void GameAudits::finish() {
  end_game();
  draw_up_shortlist();
  audit_waiting(games_.size());
  const bool several = games_.size() > 1;
  if (several) judge_together();
  const Predictions predictions = check_each_game();
  if (several) check_together(predictions);
  auto& [findings, verdict] = several ? overall_ : *games_[0].audit;
  weigh_luck(findings, verdict);
  check_droughts(findings, verdict, several ? strictness_together : 1);
}

void GameAudits::weigh_each_games_luck() {
  constexpr std::uint64_t most_pieces = 200'000;
  std::vector<const Game*> weighed;
  std::set<const Audit*> seen;
  std::uint64_t pieces = 0;
  for (const Game& game : games_) {
    if (game.audit->verdict.luck_weighed || pieces > most_pieces || !seen.insert(game.audit).second)
      continue;
    weighed.push_back(&game);
    pieces += game.audit->findings.tally.pieces;
  }
  for_each_(weighed.size(), [&](std::uint64_t unit) {
    weigh_luck(weighed[unit]->audit->findings, weighed[unit]->audit->verdict);
  });
}

}  // namespace drought::audit
