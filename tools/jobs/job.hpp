#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <mutex>

#include "tools/lab/ranks/ranks.hpp"

// Long jobs are cut into numbered units, each seeded by its number, whose results are integers that
// add up in any order. So who does which unit changes nothing.
namespace drought::jobs {

inline constexpr int max_threads = 256;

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

/// Does every unit in this process. 0 threads means one for each core.
void for_each_unit(std::uint64_t units, int threads, const UnitWork& work);

/// Every process calls this, to work through the units with the others. BadInput in any of them is
/// thrown in all, so that they stay in step if it is caught.
void share_units(std::uint64_t units, int threads, const UnitWork& work);

/// Adds up `work(unit)` over the units, which are shared among all the world's processes.
template <class Result, class Work>
Result sum_over_units(std::uint64_t units, int threads, Work work) {
  Result sum;
  std::mutex adding;
  share_units(units, threads, [&](std::uint64_t unit) {
    const Result part = work(unit);
    const std::scoped_lock lock(adding);
    sum += part;
  });
  Result total;
  for (const Words& words : world::exchange(to_words(std::move(sum))))
    total += from_words<Result>(words);
  return total;
}

}  // namespace drought::jobs
