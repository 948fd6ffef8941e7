#include "tools/jobs/job.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>

#include "tools/jobs/progress.hpp"

namespace drought::jobs {

void for_each_unit(std::uint64_t units, int threads,
                   const std::function<void(std::uint64_t)>& work) {
  if (threads == 0) threads = tbb::info::default_concurrency();
  threads = static_cast<int>(std::clamp<std::uint64_t>(units, 1, threads));
  std::atomic<std::uint64_t> next = 0;
  const auto worker = [&](int /*slot*/) {
    for (std::uint64_t unit = next++; unit < units && !interrupted(); unit = next++) work(unit);
  };
  if (threads == 1) {
    worker(0);
    return;
  }
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute([&] { tbb::parallel_for(0, threads, worker); });
}

}  // namespace drought::jobs
