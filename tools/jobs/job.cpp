#include "tools/jobs/job.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <future>

#include "tools/jobs/progress.hpp"

namespace drought::jobs {

void work_through(const world::Tickets& tickets, std::uint64_t units, int threads,
                  const UnitWork& work) {
  if (threads == 0) threads = tbb::info::default_concurrency();
  threads = static_cast<int>(std::clamp<std::uint64_t>(units, 1, threads));
  std::atomic<bool> failed = false;
  const auto worker = [&](int /*slot*/) {
    try {
      for (std::uint64_t unit = tickets(); unit < units && !interrupted() && !failed;
           unit = tickets())
        work(unit);
    } catch (...) {
      failed = true;
      throw;
    }
  };
  if (threads == 1) {
    worker(0);
    return;
  }
#ifdef __SANITIZE_THREAD__
  // It cannot see inside the system's oneTBB, so the same workers get threads that it can.
  std::vector<std::future<void>> workers(threads);
  for (std::future<void>& one : workers) one = std::async(std::launch::async, worker, 0);
  for (std::future<void>& one : workers) one.get();
#else
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute([&] { tbb::parallel_for(0, threads, worker); });
#endif
}

void for_each_unit(std::uint64_t units, int threads, const UnitWork& work) {
  std::atomic<std::uint64_t> next = 0;
  work_through([&] { return next++; }, units, threads, work);
}

}  // namespace drought::jobs
