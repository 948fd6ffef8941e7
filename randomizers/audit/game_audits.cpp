#include "randomizers/audit/game_audits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"

namespace drought::audit {
namespace {

/// Slips and second opinions are most of the work. After so many games, they are tried only for the
/// randomizers that led in one of those.
constexpr std::size_t thorough_games = 8;

void weigh_luck_of(GameAudits::Audit& audit, const GameInfo& info) {
  weigh_luck(audit.findings, audit.verdict,
             info.basis == GameInfo::Basis::record ? "" : info.claimed);
}

}  // namespace

const Lineup& GameAudits::lineup() {
  if (!lineup_ && lineup_.emplace(suspects_, for_each_).suspects.empty())
    throw BadInput(joined(lineup_->unscored) + " cannot be scored, having too many states");
  return *lineup_;
}

Scope GameAudits::scope_of(std::size_t game) const {
  static const std::set<const Suspect*> none;
  const GameInfo& info = games_[game].info;
  if (info.basis != GameInfo::Basis::record) return {info.order, &none};  // a seed makes no slips
  return {info.order, game < thorough_games ? nullptr : &*shortlist_};
}

void GameAudits::begin_game(GameInfo info) {
  end_game();
  games_.push_back({std::move(info)});
}

void GameAudits::add(std::span<const Symbol> pieces) {
  constexpr std::size_t most_in_a_short_one = 4096;
  std::vector<Symbol>& kept = games_.back().pieces;
  if (!long_ && kept.size() + pieces.size() > most_in_a_short_one) {
    if (games_.size() > thorough_games) draw_up_shortlist();
    long_.emplace(lineup(), scope_of(games_.size() - 1)).add(kept);
  }
  if (long_) long_->add(pieces);
  const auto more = pieces.first(std::min(pieces.size(), max_kept - kept.size()));
  kept.insert(kept.end(), more.begin(), more.end());
}

void GameAudits::end_game() {
  if (games_.empty()) return;
  Game& game = games_.back();
  if (long_) {
    game.audit = &audits_.emplace_back(Audit{long_->finish()});
    game.audit->verdict = judge(game.audit->findings);
    long_.reset();
  } else {
    const GameInfo& info = game.info;
    Audit*& audit = known_[{std::string(game.pieces.begin(), game.pieces.end()), info.order,
                            info.basis, info.basis == GameInfo::Basis::record ? "" : info.claimed}];
    if (!audit) {
      audit = &audits_.emplace_back();
      waiting_.push_back(games_.size() - 1);
    }
    game.audit = audit;
  }
  if (games_.size() > max_games || audits_.size() > max_different) {
    const char* what = game.info.segment ? "segments" : "games";
    throw BadInput(fmt::format(
        "this recording passes the limit of {} {}, or of {} different ones, for one audit",
        grouped(max_games), what, grouped(max_different)));
  }
}

void GameAudits::audit_waiting(std::size_t before) {
  const Lineup& suspects = lineup();
  const auto end = std::ranges::lower_bound(waiting_, before);
  for_each_(end - waiting_.begin(), [&](std::uint64_t unit) {
    const Game& game = games_[waiting_[unit]];
    Auditor auditor(suspects, scope_of(waiting_[unit]));
    auditor.add(game.pieces);
    game.audit->findings = auditor.finish();
    game.audit->verdict = judge(game.audit->findings);
  });
  waiting_.erase(waiting_.begin(), end);
}

void GameAudits::draw_up_shortlist() {
  if (shortlist_) return;
  audit_waiting(thorough_games);
  shortlist_.emplace();
  for (const Game& game : std::span(games_).first(std::min(games_.size(), thorough_games))) {
    const Verdict& verdict = game.audit->verdict;
    for (const Candidate* one : {verdict.favourite(), verdict.through_hold, verdict.loosely}) {
      if (one) shortlist_->insert(one->suspect);
    }
  }
}

/// In order of their pieces, a game that is the start of another comes just before one.
void GameAudits::mark_shared() {
  constexpr std::size_t no_coincidence = 20;
  std::vector<std::pair<std::string, std::ptrdiff_t>> sorted;
  for (std::ptrdiff_t i = 0; i < std::ssize(games_); ++i) {
    const Game& game = games_[i];
    // Of equals, the first in the file is to come last, and count.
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

void GameAudits::finish() {
  end_game();
  draw_up_shortlist();
  audit_waiting(games_.size());
  if (games_.size() == 1) {
    weigh_luck_of(*games_[0].audit, games_[0].info);
    return;
  }
  mark_shared();
  std::vector<const Findings*> counted(games_.size());
  std::ranges::transform(games_, counted.begin(), [](const Game& game) {
    return game.info.shared ? nullptr : &game.audit->findings;
  });
  overall_.findings = together(counted);
  overall_.verdict = judge(overall_.findings);
  const auto claim = [](const Game& game) { return game.info.claimed; };
  const bool one_claim =
      std::ranges::adjacent_find(games_, std::not_equal_to{}, claim) == games_.end();
  weigh_luck_of(overall_, one_claim ? games_[0].info : GameInfo());
}

void GameAudits::weigh_each_games_luck() {
  constexpr std::uint64_t most_pieces = 200'000;
  std::vector<const Game*> weighed;
  std::set<const Audit*> seen;
  std::uint64_t pieces = 0;
  for (const Game& game : games_) {
    if (game.audit->verdict.luck_under != nullptr || pieces > most_pieces ||
        !seen.insert(game.audit).second)
      continue;
    weighed.push_back(&game);
    pieces += game.audit->findings.tally.pieces;
  }
  for_each_(weighed.size(),
            [&](std::uint64_t unit) { weigh_luck_of(*weighed[unit]->audit, weighed[unit]->info); });
}

}  // namespace drought::audit
