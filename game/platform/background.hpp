#pragma once

#include <new>
#include <optional>
#include <vector>

#include "game/platform/task.hpp"
#include "randomizers/io/text.hpp"

namespace drought {

/// Why a Task failed, as the player is told.
inline std::string cause_of(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) ? "out of memory" : printable(error.what());
}

/// One Task at a time, and its result. Nothing here waits for a cancelled one, but the destructor.
template <class Result>
class Background {
 public:
  bool busy() const { return task_ != nullptr; }

  /// Cancels any work before it. The work must own all that it uses.
  template <class Work>
  void start(Work work) {
    cancel();
    result_ = std::make_shared<std::optional<Result>>();
    task_ = std::make_unique<platform::Task>(
        [result = result_, job = std::move(work)]() mutable { result->emplace(job()); });
  }

  void cancel() {
    if (!busy()) return;
    task_->cancel();
    result_ = nullptr;
    stopping_.push_back(std::move(task_));
  }

  /// The result, once, when it is ready; or else it throws what the work threw.
  std::optional<Result> finished(std::chrono::milliseconds patience = {}) {
    std::erase_if(stopping_, [](const auto& old) { return old->ended(); });
    if (!busy() || !task_->ended(patience)) return std::nullopt;
    const std::unique_ptr<platform::Task> task = std::move(task_);
    task->check();
    return std::move(*result_);
  }

  /// What it last reported.
  Progress progress() const { return busy() ? task_->progress() : Progress(); }

 private:
  std::shared_ptr<std::optional<Result>> result_;
  std::vector<std::unique_ptr<platform::Task>> stopping_;
  std::unique_ptr<platform::Task> task_;
};

}  // namespace drought
