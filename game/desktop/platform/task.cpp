#include "game/platform/task.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>

#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"
#include "randomizers/io/files.hpp"

namespace drought::platform {

struct Task::State {
  std::atomic<bool> cancelled = false;
  std::atomic<Activity> activity = Activity::none;
  std::atomic<double> share = -1;
  /// This comes last, so that its destructor waits for the thread while the rest is still there.
  std::future<void> thread;
};

Task::Task(std::function<void()> work) : state_(std::make_shared<State>()) {
  state_->thread =
      std::async(std::launch::async, [&state = *state_, job = std::move(work)]() mutable {
        const ProgressListener listener([&](const Progress& progress) {
          if (state.cancelled) throw Cancelled();
          state.activity = progress.activity;
          state.share = progress.share.value_or(-1);
        });
        std::exchange(job, nullptr)();  // What the job holds is let go of on this thread.
      });
}

Task::~Task() { cancel(); }

void Task::cancel() { state_->cancelled = true; }

bool Task::ended(std::chrono::milliseconds patience) const {
  return state_->thread.wait_for(patience) == std::future_status::ready;
}

void Task::check() { state_->thread.get(); }

Progress Task::progress() const {
  const double share = state_->share;
  return {state_->activity, 0, share < 0 ? std::nullopt : std::optional(share)};
}

work::Answer perform_any(const work::Job& job) { return work::answer_to(job); }

std::string read(const std::filesystem::path& file) { return read_file(file, large_file_limit); }

std::vector<std::string> read_all(const std::vector<std::filesystem::path>& files) {
  std::vector<std::string> all(files.size());
  std::ranges::transform(files, all.begin(), read);
  return all;
}

void give_way() { std::this_thread::yield(); }

}  // namespace drought::platform
