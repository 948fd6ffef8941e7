#include "tools/studies/game_audits.hpp"

#include <fmt/format.h>

#include <utility>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"
#include "tools/jobs/job.hpp"
#include "tools/jobs/progress.hpp"

namespace drought::studies {
namespace {

std::vector<Symbol> symbols_of(std::string_view bytes) { return {bytes.begin(), bytes.end()}; }

}  // namespace

const audit::Lineup& GameAudits::lineup() {
  if (!lineup_ && lineup_.emplace(suspects_).suspects.empty())
    throw BadInput(joined(lineup_->unscored) + " cannot be scored, having too many states");
  return *lineup_;
}

void GameAudits::begin_segment(std::string claimed) {
  end_segment();
  segments_.push_back({std::move(claimed)});
}

void GameAudits::add(std::span<const Symbol> pieces) {
  constexpr std::size_t most_in_a_short_one = 4096;
  if (!long_ && short_.size() + pieces.size() <= most_in_a_short_one) {
    short_.append(pieces.begin(), pieces.end());
    return;
  }
  if (!long_) long_.emplace(lineup()).add(symbols_of(std::exchange(short_, {})));
  long_->add(pieces);
}

void GameAudits::end_segment() {
  if (segments_.empty()) return;
  if (long_) {
    segments_.back().audit = &audits_.emplace_back(Audit{long_->finish()});
    long_.reset();
  } else {
    Audit*& audit = waiting_[std::exchange(short_, {})];
    if (!audit) audit = &audits_.emplace_back();
    segments_.back().audit = audit;
  }
  if (segments_.size() > max_segments || audits_.size() > max_different) {
    throw BadInput(fmt::format(
        "this recording passes the limit of {} segments, or of {} different ones, for one audit",
        grouped(max_segments), grouped(max_different)));
  }
}

const std::vector<GameAudits::Segment>& GameAudits::finish() {
  end_segment();
  const audit::Lineup& suspects = lineup();
  std::map<const Audit*, std::string_view> pieces;
  for (const auto& [its_pieces, audit] : waiting_) pieces[audit] = its_pieces;
  jobs::Progress progress("audit", audits_.size(), "segments");
  jobs::for_each_unit(audits_.size(), 0, [&](std::uint64_t unit) {
    Audit& one = audits_[unit];
    if (pieces.contains(&one)) {
      audit::Auditor auditor(suspects);
      auditor.add(symbols_of(pieces.at(&one)));
      one.findings = auditor.finish();
    }
    one.verdict = audit::judge(one.findings);
    audit::weigh_luck(one.findings, one.verdict);
    progress.advance(1);
  });
  return segments_;
}

}  // namespace drought::studies
