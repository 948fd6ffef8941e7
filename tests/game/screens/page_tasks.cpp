// In these tests, every platform::Task is run as a page runs it. This file takes the place of
// game/desktop/platform/task.cpp. Each call that would wait unwinds the work, which is then run
// again from its start, so a task that breaks the contract in game/platform/task.hpp fails here.
#include <any>
#include <atomic>
#include <future>

#include "game/platform/background.hpp"
#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"
#include "tests/support.hpp"

namespace drought::platform {
namespace {

/// This is no std::exception, so that the work lets it through.
struct Unwinding {};

/// What has come of the calls that one task has waited for.
struct Answers {
  struct Answer {
    std::string call;
    std::shared_future<std::any> value;
  };

  std::vector<Answer> all;
  std::size_t passed = 0;
  int ways_given = 0;
};

thread_local Answers* running = nullptr;

std::any await(const std::string& call, const std::function<std::any()>& answer) {
  if (running == nullptr) return answer();  // A test has called a task's work by itself.
  if (running->passed == running->all.size()) {
    running->all.push_back({call, std::async(std::launch::deferred, answer).share()});
    running->all.back().value.wait();
    throw Unwinding();
  }
  const Answers::Answer& kept = running->all[running->passed++];
  if (kept.call != call)
    throw std::logic_error("a task made its calls in another order when it was run again");
  return kept.value.get();
}

}  // namespace

struct Task::State {
  std::atomic<bool> cancelled = false;
  std::atomic<Activity> activity = Activity::none;
  std::atomic<double> share = -1;
  std::future<void> thread;
};

Task::Task(std::function<void()> work) : state_(std::make_shared<State>()) {
  state_->thread =
      std::async(std::launch::async, [&state = *state_, job = std::move(work)]() mutable {
        const std::function<void()> own = std::exchange(job, nullptr);
        const ProgressListener listener([&](const Progress& progress) {
          if (state.cancelled) throw Cancelled();
          state.activity = progress.activity;
          state.share = progress.share.value_or(-1);
        });
        Answers answers;
        for (running = &answers; !state.cancelled; answers.passed = 0) {
          try {
            own();
            return;
          } catch (const Unwinding&) {
            continue;
          }
        }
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

work::Answer perform_any(const work::Job& job) {
  return std::any_cast<work::Answer>(
      await("job " + std::to_string(job.index()), [&] { return work::answer_to(job); }));
}

std::string read(const std::filesystem::path& file) {
  return std::any_cast<std::string>(
      await(file.string(), [&] { return read_file(file, large_file_limit); }));
}

std::vector<std::string> read_all(const std::vector<std::filesystem::path>& files) {
  return std::any_cast<std::vector<std::string>>(await("all", [&] {
    std::vector<std::string> all(files.size());
    std::ranges::transform(files, all.begin(),
                           [](const auto& file) { return read_file(file, large_file_limit); });
    return all;
  }));
}

void give_way() {
  if (running != nullptr && running->ways_given++ % 3 == 0) throw Unwinding();
}

TEST_CASE("the screens' tasks are unwound and run again, as on a page") {
  const test::Scratch folder;
  const test::Path first = folder.write("first", "1");
  const test::Path second = folder.write("second", "2");
  int runs = 0;
  Background<std::string> worker;
  worker.start([&] {
    ++runs;
    const std::string start = read(first);
    return start + read(second);
  });
  CHECK(worker.finished(std::chrono::hours(1)) == "12");
  CHECK(runs == 3);

  worker.start([&] { return read(++runs % 2 == 0 ? first : second); });
  CHECK_THROWS_WITH(worker.finished(std::chrono::hours(1)), test::Contains("another order"));
}

}  // namespace drought::platform
