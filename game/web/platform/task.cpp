#include "game/platform/task.hpp"

#include <emscripten/bind.h>

#include <deque>
#include <exception>
#include <map>
#include <stdexcept>
#include <utility>

#include "game/web/platform/await.hpp"
#include "game/web/platform/page.hpp"

namespace drought {

using TaskClock = std::chrono::steady_clock;

struct platform::Task::State {
  struct Awaited {
    web::Reply reply;
    std::any value;
  };

  int number = 0;
  /// This is null once the work has returned or thrown.
  std::function<void()> work;
  std::deque<Awaited> awaited;
  /// The present run has passed this many of the awaited calls, and should give way at `time_up`.
  std::size_t passed = 0;
  TaskClock::time_point time_up;
  std::exception_ptr failure;
  bool ended = false;
  Progress progress;
};

namespace {

using TaskState = platform::Task::State;

/// This is no std::exception, so that the work lets it through.
struct Unwinding {};

std::map<int, std::shared_ptr<TaskState>> unfinished_tasks;
TaskState* running_task = nullptr;

/// Returns null if the task has been cancelled.
std::shared_ptr<TaskState> task_numbered(int number) {
  const auto found = unfinished_tasks.find(number);
  return found == unfinished_tasks.end() ? nullptr : found->second;
}

/// Returns true if the work is over.
bool run_task(int number) {
  const std::shared_ptr<TaskState> task = task_numbered(number);
  if (!task) return false;
  running_task = task.get();
  task->passed = 0;
  task->time_up = TaskClock::now() + std::chrono::milliseconds(8);
  try {
    task->work();
  } catch (const Unwinding&) {
    return false;
  } catch (...) {
    task->failure = std::current_exception();
  }
  return true;
}

void end_task(int number, const std::string& refusal) {
  const std::shared_ptr<TaskState> task = task_numbered(number);
  if (!task) return;
  if (!refusal.empty()) task->failure = std::make_exception_ptr(std::runtime_error(refusal));
  task->ended = true;
  task->work = nullptr;
  task->awaited.clear();
  unfinished_tasks.erase(number);
}

void reply_to_task(int number, const emscripten::val& array, std::string failure) {
  if (const auto task = task_numbered(number)) {
    // A chain can be tens of megabytes, and a string argument would be copied twice.
    std::string bytes(array["length"].as<std::size_t>(), 0);
    web::view_of(bytes).call<void>("set", array);
    task->awaited.push_back({{std::move(bytes), std::move(failure)}});
    web::page("schedule", number);
  }
}

void hear_of_task(int number, int activity, double share) {
  if (const auto task = task_numbered(number)) {
    task->progress = {static_cast<Activity>(activity), 0,
                      share < 0 ? std::nullopt : std::optional(share)};
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(tasks) {
  emscripten::function("runTask", run_task);
  emscripten::function("endTask", end_task);
  emscripten::function("replyToTask", reply_to_task);
  emscripten::function("hearOfTask", hear_of_task);
}

const std::any& web::await(const std::function<void(int)>& ask,
                           const std::function<std::any(Reply&)>& read) {
  TaskState& task = *running_task;
  if (task.passed == task.awaited.size()) {
    ask(task.number);
    throw Unwinding();
  }
  TaskState::Awaited& awaited = task.awaited[task.passed++];
  if (!awaited.value.has_value()) awaited.value = read(awaited.reply);
  return awaited.value;
}

namespace platform {

Task::Task(std::function<void()> work) : state_(std::make_shared<State>()) {
  static int last_number = 0;
  state_->number = ++last_number;
  state_->work = std::move(work);
  unfinished_tasks[state_->number] = state_;
  web::page("schedule", state_->number);
}

Task::~Task() { cancel(); }

void Task::cancel() {
  if (state_->ended) return;
  end_task(state_->number, {});
  web::page("abandon", state_->number);
}

bool Task::ended(std::chrono::milliseconds /*patience*/) const { return state_->ended; }

void Task::check() {
  if (state_->failure) std::rethrow_exception(state_->failure);
}

Progress Task::progress() const { return state_->progress; }

void give_way() {
  if (TaskClock::now() < running_task->time_up) return;
  web::page("schedule", running_task->number);
  throw Unwinding();
}

}  // namespace platform
}  // namespace drought
