#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

#include "randomizers/core/progress.hpp"

namespace drought::jobs {

/// From now on Ctrl-C and SIGTERM ask jobs to stop, and a second one ends the program.
void catch_interrupts();
bool interrupted();
/// For a ProgressListener: throws Cancelled once the program has been interrupted.
void stop_if_interrupted(const Progress& progress);

/// Shows rate and time left on standard error, if that is a terminal. Threads may share it.
class StatusBar {
 public:
  StatusBar(std::string label, std::uint64_t total, std::string unit);
  StatusBar(const StatusBar&) = delete;
  StatusBar& operator=(const StatusBar&) = delete;
  ~StatusBar();

  /// Notes some work as done. Returns whether to go on.
  bool advance(std::uint64_t amount);

 private:
  using Clock = std::chrono::steady_clock;
  void draw(Clock::time_point now) const;

  std::string label_;
  std::uint64_t total_;
  std::string unit_;
  bool visible_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point drawn_ = started_;
  std::atomic<std::uint64_t> done_ = 0;
  std::mutex drawing_;
};

}  // namespace drought::jobs
