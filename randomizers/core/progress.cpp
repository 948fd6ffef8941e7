#include "randomizers/core/progress.hpp"

#include <utility>

namespace drought {
namespace {

thread_local const ProgressListener* newest_listener = nullptr;

}  // namespace

void report_progress(const Progress& progress) {
  for (const ProgressListener* listener = newest_listener; listener; listener = listener->older_)
    listener->hear_(progress);
}

ProgressListener::ProgressListener(std::function<void(const Progress&)> hear)
    : hear_(std::move(hear)), older_(std::exchange(newest_listener, this)) {}

ProgressListener::~ProgressListener() { newest_listener = older_; }

bool within_budget(double steps, const std::function<void()>& work) {
  const ProgressListener listener([&](const Progress& progress) {
    steps -= progress.steps;
    if (steps < 0) throw Cancelled();
  });
  try {
    work();
  } catch (const Cancelled&) {
    if (steps >= 0) throw;  // by some other listener
  }
  return steps >= 0;
}

}  // namespace drought
