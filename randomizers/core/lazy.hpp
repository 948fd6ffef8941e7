#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <thread>

#include "randomizers/core/progress.hpp"

namespace drought {

/// A Lazy value is made by the first thread that needs it. Unlike with std::call_once, a waiting
/// thread can be cancelled, and a maker that is cancelled leaves the work to the next thread.
template <class T>
class Lazy {
 public:
  bool ready() const { return ready_.load(std::memory_order_acquire); }

  template <class Make>
  const T& get(const Make& make) {
    if (!ready()) fill(make);
    return *value_;
  }

 private:
  template <class Make>
  [[gnu::noinline]] void fill(const Make& make) {
    std::unique_lock lock(making_, std::defer_lock);
    while (!ready() && !lock.try_lock()) {
      report_progress({Activity::building_tables, 500'000});
      std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    if (ready()) return;
    value_.emplace(make());
    ready_.store(true, std::memory_order_release);
  }

  std::mutex making_;
  std::atomic<bool> ready_ = false;
  std::optional<T> value_;
};

}  // namespace drought
