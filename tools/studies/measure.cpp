#include "tools/studies/measure.hpp"

#include <utility>

#include "tools/jobs/job.hpp"

template <>
struct drought::jobs::Parts<drought::DroughtTally> {
  static auto of(DroughtTally& t) {
    return std::tie(t.max, t.closed, t.longer, t.longer_sum, t.longer_squares, t.by_band);
  }
};

template <>
struct drought::jobs::Parts<drought::Tally> {
  static auto of(Tally& t) {
    return std::tie(t.pieces, t.max_streak, t.counts, t.droughts, t.pairs, t.repeat_variance,
                    t.repeat_freedom, t.max_sz_run);
  }
};

template <>
struct drought::jobs::Parts<drought::studies::Measurement> {
  static auto of(studies::Measurement& m) {
    auto& [droughts, max_run, window_min, window_max] = m.of_set;
    return std::tie(m.tally, droughts, max_run, window_min, window_max);
  }
};

namespace drought::studies {
namespace {

/// A wait that crosses the end of a run is lost, and the longest are the likeliest to. So a run
/// must dwarf the waits in a short trial. If one of those may not have ended, the job is one run.
std::uint64_t pieces_in_a_run(const Randomizer& randomizer, Seed seed, std::uint64_t pieces,
                              const jobs::Host& host) {
  constexpr std::uint64_t trial = 1 << 18;
  constexpr std::uint64_t waits_in_a_run = 1 << 14;
  if (pieces <= run_length) return run_length;
  std::uint64_t longest = 0;
  try {
    const ProgressListener listener = host.listener();
    longest = sample(randomizer, seed, trial).pooled().max;
  } catch (const Cancelled&) {
    return pieces;
  }
  return longest > trial / 4 ? pieces : std::max(run_length, longest * waits_in_a_run);
}

}  // namespace

Measurement& Measurement::operator+=(const Measurement& other) {
  tally += other.tally;
  of_set += other.of_set;
  return *this;
}

SetFigures Measurement::answers() const {
  SetFigures figures{figures_of(of_set.droughts), Extreme{of_set.droughts.max},
                     Extreme{of_set.max_run}};
  if (const DroughtFigures& waits = *figures.droughts; waits.mean) {
    figures.mean_ci95 = mean_interval(*waits.mean, *waits.deviation * *waits.deviation,
                                      of_set.droughts.at_least(0));
  }
  if (of_set.window_min <= of_set.window_max) {
    figures.window_min = {of_set.window_min};
    figures.window_max = {of_set.window_max};
  }
  return figures;
}

Measurement measure(const Randomizer& randomizer, Seed seed, std::uint64_t pieces,
                    const jobs::Host& host, const std::optional<SetQuestion>& question) {
  jobs::Job job(host, {jobs::JobCount::Unit::pieces, randomizer.name(), pieces});
  const jobs::Split runs{pieces, pieces_in_a_run(randomizer, seed, pieces, host)};
  return job.sum_over_units<Measurement>(runs.units(), [&](std::uint64_t run) {
    std::optional<SetMeter> of_set;
    if (question) of_set.emplace(question->set, question->window);
    // Blocks take microseconds, too short for threads to share a counter after each.
    std::uint64_t unreported = 0;
    const auto proceed = [&](std::span<const Symbol> block) {
      if (of_set) of_set->add(block);
      unreported += block.size();
      if (unreported < (1 << 20) && !randomizer.deals_slowly()) return true;
      job.advance(std::exchange(unreported, 0));
      return !host.stop_requested();
    };
    Measurement measured{sample(randomizer, derive_seed(seed, run), runs.size_of(run), proceed)};
    if (of_set) measured.of_set = of_set->tally();
    job.advance(unreported);
    return measured;
  });
}

}  // namespace drought::studies
