#include "tools/jobs/job.hpp"

#include <future>
#include <thread>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/system.hpp"

namespace drought::jobs {
namespace {

/// Each thread takes a ticket as it comes free, until the units run out or the job is stopped.
void work_through(const Tickets& tickets, std::uint64_t units, const Host& host,
                  const UnitWork& work) {
  const auto threads =
      std::clamp<std::uint64_t>(units, 1, host.threads > 0 ? host.threads : os::usable_cores());
  std::atomic<bool> failed = false;
  const auto worker = [&] {
    const ProgressListener listener = host.listener();
    try {
      for (std::uint64_t unit = tickets(); unit < units && !host.stop_requested() && !failed;
           unit = tickets())
        work(unit);
    } catch (const Cancelled&) {
      if (host.stop_requested()) return;  // The units that were finished still count.
      failed = true;
      throw;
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

ProgressListener Host::listener() const {
  return ProgressListener([this](const Progress& progress) {
    on_progress({progress});
    if (stop_requested()) throw Cancelled();
  });
}

void Host::own_tickets(const std::function<void(const Tickets&)>& work) {
  std::atomic<std::uint64_t> next = 0;
  work([&] { return next++; });
}

Job::Job(const Host& host, const JobCount& count) : host_(host), count_(count) {
  host.on_progress({.job = count});
}

void Job::advance(std::uint64_t amount) {
  if (amount == 0) return;
  JobCount now = count_;
  now.done = done_ += amount;
  host_.on_progress({.job = now});
}

/// BadInput in any process is thrown in all of them, so that they stay in step if it is caught.
void Job::share_units(std::uint64_t units, const UnitWork& work) const {
  std::string failure;
  host_.share_tickets([&](const Tickets& tickets) {
    try {
      work_through(tickets, units, host_, work);
    } catch (const BadInput& error) {
      failure = error.what();
    }
  });
  for (const Words& letters : host_.exchange({failure.begin(), failure.end()})) {
    if (!letters.empty()) throw BadInput(std::string(letters.begin(), letters.end()));
  }
}

void for_each_unit(std::uint64_t units, const Host& host, const UnitWork& work,
                   JobCount::Unit counted_as) {
  Job job(host, {.unit = counted_as, .total = units});
  Host::own_tickets([&](const Tickets& tickets) {
    work_through(tickets, units, host, [&](std::uint64_t unit) {
      work(unit);
      job.advance(1);
    });
  });
}

bool cancelled() {
  try {
    report_progress({});
    return false;
  } catch (const Cancelled&) {
    return true;
  }
}

}  // namespace drought::jobs
