#pragma once

#include <functional>
#include <string_view>

#include "randomizers/core/progress.hpp"
#include "tools/jobs/words.hpp"

namespace drought::jobs {

/// How far a job has come. A job reports this once as it starts, with nothing done.
struct JobCount {
  enum class Unit : std::uint8_t { pieces, games, squares, parts };

  Unit unit = Unit::parts;
  /// The name of the randomizer or the board that the job is about, if it is about one.
  std::string_view subject;
  std::uint64_t total = 0;
  std::uint64_t done = 0;
};

/// One report to the host. It has a count if it comes from a job that knows its size.
struct Status {
  Progress progress;
  std::optional<JobCount> job;
};

/// Hands out the numbers 0, 1, 2..., each to only one thread of one process.
using Tickets = std::function<std::uint64_t()>;

/// All that an engine needs from the program that runs it. By default, the work is done on the
/// calling thread alone, in silence, and to the end.
struct Host {
  static constexpr int max_threads = 256;

  Host(int thread_count = 1) : threads(thread_count) {}

  /// How many threads a job may use, the caller's included. 0 means one for each core.
  int threads;

  // Any of the job's threads may call these two, several at once, and very often.
  std::function<void(const Status&)> on_progress = [](const Status&) {};
  /// Once this has returned true, it must always do so. A simulation then returns what it has so
  /// far, and other work throws Cancelled.
  std::function<bool()> stop_requested = [] { return false; };

  // A host replaces these two to share jobs among processes, which must all run the same request.
  /// Calls `work`, and returns once no other process needs tickets from this one.
  std::function<void(const std::function<void(const Tickets&)>& work)> share_tickets = own_tickets;
  /// Takes this process's words, and returns those of every process, in the same order in each.
  std::function<std::vector<Words>(const Words&)> exchange = [](const Words& own) {
    return std::vector<Words>{own};
  };

  /// Returns a listener that passes this thread's progress on, and throws Cancelled on a stop.
  ProgressListener listener() const;
  static void own_tickets(const std::function<void(const Tickets&)>& work);
};

}  // namespace drought::jobs
