#include "tools/studies/measure.hpp"

#include <utility>

#include "randomizers/figures/figures.hpp"
#include "tools/jobs/job.hpp"
#include "tools/jobs/progress.hpp"

template <>
struct drought::jobs::Parts<drought::DroughtTally> {
  static auto of(DroughtTally& t) {
    return std::tie(t.max, t.closed, t.longer, t.longer_sum, t.longer_squares);
  }
};

template <>
struct drought::jobs::Parts<drought::Tally> {
  static auto of(Tally& t) {
    return std::tie(t.pieces, t.max_streak, t.counts, t.droughts, t.pairs, t.repeat_variance,
                    t.repeat_freedom);
  }
};

namespace drought::studies {

Tally measure(const Randomizer& randomizer, Seed seed, std::uint64_t pieces, int threads) {
  const jobs::Split runs{pieces, run_length};
  jobs::Progress progress(randomizer.name(), pieces, "pieces");
  return jobs::sum_over_units<Tally>(runs.units(), threads, [&](std::uint64_t run) {
    // Blocks take microseconds, too short for threads to share a counter after each.
    std::uint64_t unreported = 0;
    Tally tally = sample(randomizer, derive_seed(seed, run), runs.size_of(run), [&](auto done) {
      unreported += done;
      return unreported < (1 << 20) || progress.advance(std::exchange(unreported, 0));
    });
    progress.advance(unreported);
    return tally;
  });
}

}  // namespace drought::studies
