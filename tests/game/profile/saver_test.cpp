#include "game/profile/saver.hpp"

#include <atomic>
#include <latch>

#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("a save that fails is shown, kept and tried again, and holds up no other") {
  Notices notices;
  const Host host;
  Saver saver(notices, host);
  std::atomic<bool> full = true;
  std::string done;
  const auto job = [&](const std::string& name, bool needs_room) -> Saver::Job {
    return {name, [&, name, needs_room]() -> Saver::Then {
              if (needs_room && full) throw std::system_error(ENOSPC, std::generic_category());
              return [&done, name] { done += name; };
            }};
  };
  saver.add(job("a", true));
  saver.add(job("b", false));
  CHECK(!saver.flush());
  CHECK(done == "b");
  notices.advance(1000);
  CHECK(notices.shown().at(0).text == "Could not save a: No space left on device. Trying again.");

  full = false;
  saver.advance(2.9);
  CHECK(!saver.busy());
  for (saver.advance(0.2); saver.busy();) saver.advance(0);
  CHECK(done == "ba");
  CHECK(saver.failures().empty());
  CHECK(notices.shown().at(0).text == "Saved a after all");
}

TEST_CASE("while a save is slow, frames go on, and only the latest of its kind waits") {
  Notices notices;
  const Host host;
  Saver saver(notices, host);
  std::latch disk(1);
  std::vector<int> written;
  for (int version = 1; version <= 5; ++version) {
    saver.add({"it",
               [&, version] {
                 disk.wait();
                 written.push_back(version);
                 return Saver::Then();
               },
               "the same key"});
    saver.advance(1);
  }
  disk.count_down();
  CHECK(saver.flush());
  CHECK(written == std::vector<int>{1, 5});
}
