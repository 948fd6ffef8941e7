#include "game/platform/background.hpp"

#include <atomic>
#include <thread>

#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("background work shows its progress, and stops when cancelled, replaced or destroyed") {
  std::atomic<int> running = 0;
  const auto endless = [&]() -> int {
    ++running;
    const std::shared_ptr<void> on_leaving(nullptr, [&](void*) { --running; });
    for (;;) report_progress({Activity::solving, 0, 0.25});
  };
  {
    Background<int> worker;
    for (int i = 0; i < 2; ++i) {
      worker.start(endless);
      while (!worker.progress().share) CHECK_FALSE(worker.finished(std::chrono::milliseconds(1)));
    }
    CHECK(worker.progress().share == 0.25);
    worker.cancel();
    CHECK(!worker.busy());
    while (running > 0) std::this_thread::yield();

    worker.start([]() -> int { throw BadInput("no luck"); });
    CHECK_THROWS_WITH(worker.finished(std::chrono::hours(1)), "no luck");
    worker.start(endless);
  }
  CHECK(running == 0);
}
