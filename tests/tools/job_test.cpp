#include "tools/jobs/job.hpp"

#include <latch>
#include <stdexcept>

#include "tests/support.hpp"

using namespace drought;

TEST_CASE("a job does each unit once, on as many threads as it is given") {
  constexpr int threads = 5;
  std::latch all_at_work(threads);
  std::vector<int> done(1000);
  jobs::for_each_unit(done.size(), threads, [&](std::uint64_t unit) {
    if (unit < threads) all_at_work.arrive_and_wait();
    ++done[unit];
  });
  CHECK(done == std::vector<int>(1000, 1));
}

TEST_CASE("a job stops at a failure on any thread, and reports it") {
  for (const std::uint64_t failing : {0, 1, 2}) {
    std::latch all_at_work(3);
    const auto work = [&](std::uint64_t unit) {
      if (unit < 3) all_at_work.arrive_and_wait();
      if (unit == failing) throw std::runtime_error("no luck");
    };
    CHECK_THROWS_WITH(jobs::for_each_unit(UINT64_MAX, 3, work), "no luck");
  }
}
