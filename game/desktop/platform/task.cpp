#include "game/platform/task.hpp"

#include <atomic>
#include <future>
#include <thread>
#include <utility>

namespace drought::platform {

struct Task::State {
  std::atomic<bool> cancelled = false;
  std::atomic<const char*> doing = "";
  std::atomic<double> share = -1;
  /// Last, so that its destructor waits for the thread while the rest is still there.
  std::future<void> thread;
};

Task::Task(std::function<void()> work) : state_(std::make_shared<State>()) {
  state_->thread =
      std::async(std::launch::async, [&state = *state_, job = std::move(work)]() mutable {
        const Watch watch([&](const Headway& headway) {
          if (state.cancelled) throw Stopped();
          state.doing = headway.doing;
          state.share = headway.share.value_or(-1);
        });
        std::exchange(job, nullptr)();  // so that what it holds is let go of on this thread
      });
}

Task::~Task() { cancel(); }

void Task::cancel() { state_->cancelled = true; }

bool Task::ended(std::chrono::milliseconds patience) const {
  return state_->thread.wait_for(patience) == std::future_status::ready;
}

void Task::check() { state_->thread.get(); }

Headway Task::headway() const {
  const double share = state_->share;
  return {state_->doing, 0, share < 0 ? std::nullopt : std::optional(share)};
}

void give_way() { std::this_thread::yield(); }

}  // namespace drought::platform
