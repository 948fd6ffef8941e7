#include "tools/jobs/job.hpp"

#include <sched.h>

#include <atomic>
#include <future>
#include <thread>

#include "randomizers/io/bad_input.hpp"
#include "tools/jobs/progress.hpp"

namespace drought::jobs {
namespace {

/// taskset, a container or mpirun may allow fewer cores than the machine has.
int usable_cores() {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

/// Each thread takes a ticket as it comes free, until the units run out or the job is interrupted.
void work_through(const world::Tickets& tickets, std::uint64_t units, int threads,
                  const UnitWork& work) {
  if (threads == 0) threads = usable_cores();
  threads = static_cast<int>(std::clamp<std::uint64_t>(units, 1, threads));
  std::atomic<bool> failed = false;
  const auto worker = [&] {
    const ProgressListener listener(stop_if_interrupted);
    try {
      for (std::uint64_t unit = tickets(); unit < units && !interrupted() && !failed;
           unit = tickets())
        work(unit);
    } catch (const Cancelled&) {
      return;  // the units that were finished still count
    } catch (...) {
      failed = true;
      throw;
    }
  };
  // A helper that the system has no thread for is deferred, and then finds nothing left to do.
  std::vector<std::future<void>> helpers(threads - 1);
  for (std::future<void>& helper : helpers)
    helper = std::async(std::launch::async | std::launch::deferred, worker);
  worker();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace

void for_each_unit(std::uint64_t units, int threads, const UnitWork& work) {
  std::atomic<std::uint64_t> next = 0;
  work_through([&] { return next++; }, units, threads, work);
}

void share_units(std::uint64_t units, int threads, const UnitWork& work) {
  std::string failure;
  world::share_tickets([&](const world::Tickets& tickets) {
    try {
      work_through(tickets, units, threads, work);
    } catch (const BadInput& error) {
      failure = error.what();
    }
  });
  for (const Words& letters : world::exchange({failure.begin(), failure.end()})) {
    if (!letters.empty()) throw BadInput(std::string(letters.begin(), letters.end()));
  }
}

}  // namespace drought::jobs
