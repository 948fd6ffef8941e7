#pragma once

#include <algorithm>
#include <atomic>
#include <mutex>

#include "tools/jobs/host.hpp"

// Long jobs are cut into numbered units, each seeded by its number, whose results are integers that
// add up in any order. So the result does not depend on which thread or process does which unit.
namespace drought::jobs {

/// A quantity of work cut into equal units, of which the last may be short.
struct Split {
  std::uint64_t total = 0;
  std::uint64_t per_unit = 1;

  std::uint64_t units() const { return (total + per_unit - 1) / per_unit; }
  std::uint64_t size_of(std::uint64_t unit) const {
    return std::min(per_unit, total - unit * per_unit);
  }
};

using UnitWork = std::function<void(std::uint64_t)>;

/// Runs units of work on the host's threads, and counts them for the host. If the host asks for a
/// stop, the units that have not begun are left undone, and so are any that throw Cancelled.
class Job {
 public:
  Job(const Host& host, const JobCount& count);

  /// Counts some work as done. Any thread may call it.
  void advance(std::uint64_t amount);

  /// Adds up `work(unit)` over the units, which are shared among all the host's processes.
  template <class Result, class Work>
  Result sum_over_units(std::uint64_t units, Work work) const {
    Result sum;
    std::mutex adding;
    share_units(units, [&](std::uint64_t unit) {
      const Result part = work(unit);
      const std::scoped_lock lock(adding);
      sum += part;
    });
    Result total;
    for (const Words& words : host_.exchange(to_words(std::move(sum))))
      total += from_words<Result>(words);
    return total;
  }

 private:
  void share_units(std::uint64_t units, const UnitWork& work) const;

  const Host& host_;
  JobCount count_;
  std::atomic<std::uint64_t> done_ = 0;
};

/// Runs a job in this process alone, and counts each unit as one of `counted_as`.
void for_each_unit(std::uint64_t units, const Host& host, const UnitWork& work,
                   JobCount::Unit counted_as = JobCount::Unit::parts);

/// Reports progress, and returns true where that would throw Cancelled. It is for work that has a
/// partial result to keep.
bool cancelled();

}  // namespace drought::jobs
