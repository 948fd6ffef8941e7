#include "game/match/score_chart.hpp"

#include <utility>

namespace drought {

void ScoreChart::note(const Game& left, const Game& right) {
  while (std::cmp_greater_equal(std::max(left.ticks(), right.ticks()) / ticks_per_sample_,
                                most_samples))
    halve();
  note(traces_[0], left);
  note(traces_[1], right);
}

void ScoreChart::note(Trace& trace, const Game& game) const {
  const std::int64_t now = game.ticks();
  trace.samples.resize(now / ticks_per_sample_ + 1);
  Sample& last = trace.samples.back();
  last.score = game.setup().ranked_by_time() ? game.progress() : game.field().score;
  const std::size_t segments = game.queue().segments().size();
  last.switched |= std::exchange(trace.segments, segments) != segments;

  const std::uint64_t drought = game.telemetry().running().drought(i_piece);
  if (std::exchange(trace.drought, drought) > drought || drought == 0) trace.dry_since = now;
  for (; drought >= classic_drought && trace.dry_since < now; ++trace.dry_since)
    ++trace.samples[trace.dry_since / ticks_per_sample_].dry_ticks;
}

void ScoreChart::halve() {
  ticks_per_sample_ *= 2;
  for (Trace& trace : traces_) {
    std::vector<Sample> fewer((trace.samples.size() + 1) / 2);
    for (std::size_t i = 0; i < trace.samples.size(); ++i) {
      Sample& both = fewer[i / 2];
      const Sample& one = trace.samples[i];
      both = {one.score, both.dry_ticks + one.dry_ticks, both.switched || one.switched};
    }
    trace.samples = std::move(fewer);
  }
}

}  // namespace drought
