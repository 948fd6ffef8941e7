#pragma once

#include <new>
#include <optional>
#include <vector>

#include "game/platform/task.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// Returns why a Task failed, in words for the player.
inline std::string cause_of(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) ? tr("out of memory")
                                                     : printable(error.what());
}

/// Runs one Task at a time, and holds its result. Only the destructor waits for a cancelled task.
template <class Result>
class Background {
 public:
  bool busy() const { return task_ != nullptr; }

  /// Cancels any earlier work. The new work must keep to the contract in task.hpp.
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

  /// Returns the result, once, when it is ready. If the work threw, this throws the same.
  std::optional<Result> finished(std::chrono::milliseconds patience = {}) {
    std::erase_if(stopping_, [](const auto& old) { return old->ended(); });
    if (!busy() || !task_->ended(patience)) return std::nullopt;
    const std::unique_ptr<platform::Task> task = std::move(task_);
    task->check();
    return std::move(*result_);
  }

  /// Returns what the work last reported.
  Progress progress() const { return busy() ? task_->progress() : Progress(); }

 private:
  std::shared_ptr<std::optional<Result>> result_;
  std::vector<std::unique_ptr<platform::Task>> stopping_;
  std::unique_ptr<platform::Task> task_;
};

}  // namespace drought
