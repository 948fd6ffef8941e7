#include "randomizers/core/progress.hpp"

#include <utility>

namespace drought {
namespace {

thread_local const Watch* newest_watch = nullptr;

}  // namespace

void report(const Headway& headway) {
  for (const Watch* watch = newest_watch; watch; watch = watch->older_) watch->hear_(headway);
}

Watch::Watch(std::function<void(const Headway&)> hear)
    : hear_(std::move(hear)), older_(std::exchange(newest_watch, this)) {}

Watch::~Watch() { newest_watch = older_; }

bool within_budget(double steps, const std::function<void()>& work) {
  const Watch watch([&](const Headway& headway) {
    steps -= headway.steps;
    if (steps < 0) throw Stopped();
  });
  try {
    work();
  } catch (const Stopped&) {
    if (steps >= 0) throw;  // by some other watch
  }
  return steps >= 0;
}

}  // namespace drought
