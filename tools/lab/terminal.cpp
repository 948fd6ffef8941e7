#include "tools/lab/terminal.hpp"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <memory>
#include <mutex>

#include "randomizers/cli/console.hpp"
#include "randomizers/io/system.hpp"
#include "randomizers/io/text.hpp"
#include "tools/lab/ranks/ranks.hpp"

namespace drought::lab {
namespace {

std::atomic<std::time_t> interrupted_at = 0;

extern "C" void on_interrupt(int signal) {
  // Wrappers such as `timeout` pass one signal on twice, so a second one ends the program only
  // after a pause.
  const std::time_t now = std::time(nullptr);
  std::time_t first = 0;
  if (!interrupted_at.compare_exchange_strong(first, now) && now > first + 1)
    std::_Exit(128 + signal);
}

std::string with_suffix(double value) {
  if (value >= 1e9) return fmt::format("{:.1f}G", value / 1e9);
  if (value >= 1e6) return fmt::format("{:.1f}M", value / 1e6);
  if (value >= 1e3) return fmt::format("{:.1f}k", value / 1e3);
  return fmt::format("{:.1f}", value);
}

std::string duration(double seconds) {
  if (seconds >= 2 * 86400) return fmt::format("{:.0f} days", seconds / 86400);
  if (seconds >= 2 * 3600) return fmt::format("{:.0f} hours", seconds / 3600);
  if (seconds >= 120) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.0f} s", seconds);
}

/// Shows the latest job's rate and time left, five times a second. Threads may share it.
class StatusLine {
 public:
  void show(const jobs::JobCount& job) {
    const std::unique_lock lock(drawing_, std::try_to_lock);
    if (!lock) return;
    const Clock::time_point now = Clock::now();
    if (job.done == 0) started_ = drawn_ = now;
    if (now - drawn_ < std::chrono::milliseconds(200)) return;
    drawn_ = now;
    constexpr std::array units{"pieces", "games", "squares", "parts"};
    const double rate = job.done / std::chrono::duration<double>(now - started_).count();
    console::show_status(fmt::format("{}  {:.0f} %  {} {}/s  {} left",
                                     job.subject.empty() ? "Working" : shortened(job.subject, 30),
                                     100.0 * job.done / job.total, with_suffix(rate),
                                     units[static_cast<int>(job.unit)],
                                     duration((job.total - job.done) / rate)));
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::mutex drawing_;
  Clock::time_point started_;
  Clock::time_point drawn_;
};

}  // namespace

bool interrupted() { return interrupted_at.load(std::memory_order_relaxed) != 0; }

jobs::Host terminal_host(int threads, Interrupts interrupts, bool show_status) {
  jobs::Host host = ranks::host();
  host.threads = threads;
  host.stop_requested = interrupted;
  const bool visible = show_status && os::is_terminal(stderr) && ranks::count() == 1;
  host.on_progress = [=, line = std::make_shared<StatusLine>()](const jobs::Status& status) {
    if (!status.job) return;  // cli::run() shows the other activities.
    if (status.job->done == 0 && interrupts == Interrupts::stop_the_job)
      os::on_request_to_stop(on_interrupt);
    if (visible) line->show(*status.job);
  };
  return host;
}

}  // namespace drought::lab
