#include "tools/jobs/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

#include "randomizers/cli/console.hpp"
#include "randomizers/io/text.hpp"
#include "tools/lab/ranks/ranks.hpp"

namespace drought::jobs {
namespace {

std::atomic<std::time_t> interrupted_at = 0;

extern "C" void on_interrupt(int signal) {
  // Wrappers such as `timeout` pass one signal on twice, so a second counts only after a pause.
  const std::time_t now = std::time(nullptr);
  std::time_t first = 0;
  if (!interrupted_at.compare_exchange_strong(first, now) && now > first + 1) _exit(128 + signal);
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

}  // namespace

void catch_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
}

bool interrupted() { return interrupted_at.load(std::memory_order_relaxed) != 0; }

void stop_if_interrupted(const Progress& /*progress*/) {
  if (interrupted()) throw Cancelled();
}

StatusBar::StatusBar(std::string label, std::uint64_t total, std::string unit)
    : label_(std::move(label)),
      total_(total),
      unit_(std::move(unit)),
      visible_(::isatty(STDERR_FILENO) != 0 && world::size() == 1) {}

StatusBar::~StatusBar() {
  if (drawn_ != started_) console::show_status({});
}

bool StatusBar::advance(std::uint64_t amount) {
  if (visible_) {
    done_.fetch_add(amount, std::memory_order_relaxed);
    const std::unique_lock lock(drawing_, std::try_to_lock);
    if (const auto now = Clock::now(); lock && now - drawn_ > std::chrono::milliseconds(200)) {
      drawn_ = now;
      draw(now);
    }
  }
  return !interrupted();
}

void StatusBar::draw(Clock::time_point now) const {
  const auto done = static_cast<double>(done_.load());
  const double rate = done / std::chrono::duration<double>(now - started_).count();
  const std::string left = done > 0 ? duration((total_ - done) / rate) + " left" : "";
  console::show_status(fmt::format("{}  {:.0f} %  {} {}/s  {}", shortened(label_, 30),
                                   100 * done / total_, with_suffix(rate), unit_, left));
}

}  // namespace drought::jobs
