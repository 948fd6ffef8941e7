#include "randomizers/telemetry/meter.hpp"

#include <hwy/targets.h>

#include "randomizers/figures/figures.hpp"
#include "tests/support.hpp"
#include "tools/studies/measure.hpp"

using namespace drought;
using namespace drought::test;

namespace {

Tally one_by_one(std::span<const Symbol> pieces) {
  Meter meter;
  for (const Symbol piece : pieces) meter.add(piece);
  return meter.tally();
}

}  // namespace

TEST_CASE("a drought is the run between two of a kind, and the maximum counts the open ends") {
  const Tally tally = one_by_one(pieces_of("OITSIIJ"));
  CHECK(tally.droughts[0].closed == std::vector<std::uint64_t>{1, 0, 1});
  CHECK(tally.droughts[0].max == 2);
  CHECK(tally.droughts[1].max == 6);  // J's opening wait
  CHECK(tally.droughts[1].closed.empty());
  CHECK(tally.droughts[3].max == 6);  // O's running one
  CHECK(tally.droughts[6].max == 7);  // Z never came
  CHECK(*tally.repeat_rate() == Approx(1.0 / 6));
  CHECK(tally.max_streak == 2);
  CHECK(tally.pairs[0][5] == 1);
  CHECK(*tally.pooled().mean() == 1);
  CHECK(*tally.pooled().deviation() == 1);
}

TEST_CASE("the block meter counts what the plain one does, on every SIMD target") {
  std::vector<std::vector<Symbol>> samples;
  for (const char* name : {"uniform", "bag7", "pairs", "tgm2", "bag63"}) {
    samples.push_back(deal(find_randomizer(name), 3, 5 * Meter::block + 77));
  }
  for (const char* weights : {"I=1", "I=1,Z=1", "I=1,J=9000,T=40", "I=1,J=200,L=200"}) {
    samples.push_back(deal(define("kind='weighted'\nweights={" + std::string(weights) + "}"), 4,
                           6 * Meter::block));
  }
  samples.push_back(
      deal(define("kind='markov'\nfirst={I=1}\n[after]\nI={J=1}\nJ={I=1}"), 5, 3 * Meter::block));
  samples.push_back(deal(find_randomizer("uniform"), 6, 70 * Meter::block));
  std::fill_n(samples.back().begin() + 3 * Meter::block - 20, 45, 2);  // a streak across two blocks

  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    for (const std::span<const Symbol> pieces : samples) {
      for (const std::size_t lead : {0, 1, 1000}) {
        CAPTURE(hwy::TargetName(target), tetrominoes.spell(pieces.first(20)), lead);
        Meter meter;
        meter.add(pieces.first(lead));
        meter.add(pieces.subspan(lead));
        REQUIRE(meter.tally() == one_by_one(pieces));
      }
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("droughts past the histogram keep their maximum and mean exact") {
  std::vector<Symbol> pieces(10'002, 1);
  pieces.front() = pieces.back() = 0;
  const DroughtTally droughts = one_by_one(pieces).droughts[0];
  CHECK(droughts.longer == 1);
  CHECK(droughts.closed.empty());
  CHECK(droughts.max == 10'000);
  CHECK(*droughts.mean() == 10'000);
}

TEST_CASE("a measurement is the same at any thread count") {
  const Randomizer randomizer = find_randomizer("uniform");
  const std::uint64_t pieces = 2 * studies::run_length + 12'345;
  const Tally alone = studies::measure(randomizer, 9, pieces, 1).tally;
  CHECK(alone.pieces == pieces);
  CHECK(alone.neighbours() == pieces - 3);
  CHECK(studies::measure(randomizer, 9, pieces, 2).tally == alone);
  CHECK(studies::measure(randomizer, 9, pieces, 5).tally == alone);
}

TEST_CASE("the 95 % interval covers the repeat rate of correlated pieces 95 times in 100") {
  // Long sticky spells of I between spells with no repeats: a binomial interval covers about half.
  const Randomizer sticky =
      define("kind='markov'\nfirst={I=1,J=1}\n[after]\nI={I=19,J=1}\nJ={L=1}\nL={J=9,I=1}");
  for (const auto& [randomizer, truth] :
       {std::pair(sticky, 0.475), std::pair(find_randomizer("bag7"), 1.0 / 49),
        std::pair(find_randomizer("pairs"), 5.0 / 14)}) {
    int covered = 0;
    for (Seed seed = 0; seed < 600; ++seed) {
      const Interval interval = sample(randomizer, seed, 2 * Meter::block).repeat_rate_ci95();
      covered += interval.low <= truth && truth <= interval.high ? 1 : 0;
    }
    CAPTURE(randomizer.name());
    CHECK(covered / 600.0 == near(0.95, 0.028));
  }
}
