#include "randomizers/core/progress.hpp"

#include <latch>
#include <thread>

#include "randomizers/core/lazy.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/document.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Returns true if the work made this many reports, and was stopped at the last.
bool stopped_at(int reports, const std::function<void()>& work) {
  const ProgressListener listener([&](const Progress&) {
    if (--reports == 0) throw Cancelled();
  });
  try {
    work();
  } catch (const Cancelled&) {
    return true;
  }
  return false;
}

}  // namespace

TEST_CASE("work that is stopped at any point gives the same answer when it is asked again") {
  const std::string definition = "kind = 'optimal'\nmax_drought = 11\nrepeat_rate = 0.05";
  const Randomizer undisturbed = define(definition);
  int stops = 0;
  for (int reports = 1;; reports *= 3, ++stops) {
    const Randomizer randomizer = define(definition);
    if (!stopped_at(reports, [&] { solve(randomizer), randomizer.dealer(1); })) break;
    CHECK(deal(randomizer, 1, 100) == deal(undisturbed, 1, 100));
    CHECK(solve(randomizer)->entropy_bits == solve(undisturbed)->entropy_bits);
  }
  CHECK(stops > 5);
}

TEST_CASE("reading a long TOML file can be stopped, which is no fault of the file's") {
  const std::string text = "a = '" + std::string(1'000'000, 'x') + "'";
  CHECK(stopped_at(3, [&] { Field::parse(text, "f"); }));
}

TEST_CASE("a thread that waits for another's tables can be stopped") {
  Lazy<int> lazy;
  std::latch started(1);
  std::latch released(1);
  std::thread other([&] {
    lazy.get([&] {
      started.count_down();
      released.wait();
      return 7;
    });
  });
  started.wait();
  CHECK(stopped_at(2, [&] { lazy.get([] { return 8; }); }));
  released.count_down();
  other.join();
  CHECK(lazy.get([] { return 9; }) == 7);
}

TEST_CASE("reading a definition builds no tables") {
  double steps = 0;
  const ProgressListener listener([&](const Progress& progress) { steps += progress.steps; });
  const Randomizer randomizer = define("kind = 'optimal'\nmax_drought = 9\nnever_first = 'SZO'");
  CHECK(steps == 0);
  randomizer.dealer(1);
  CHECK(steps > 0);
}

TEST_CASE("a budget stops its own work, and lets another watch's stop through") {
  int done = 0;
  const auto work = [&] {
    for (done = 0; done < 10; ++done) report_progress({Activity::solving, 1});
  };
  CHECK(within_budget(10, work));
  CHECK(!within_budget(4, work));
  CHECK(done == 4);
  CHECK(!within_budget(4, [&] {
    within_budget(100, work);
    done = -1;
  }));
  CHECK(done == 4);
}
