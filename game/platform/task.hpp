#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "randomizers/core/progress.hpp"

namespace drought::platform {

/// Work that is kept out of the frames.
///
/// On the desktop it has a thread. A page has only the one, so there the work runs between frames,
/// and must leave all that is slow to perform() and read(). Where they would wait, the work is
/// unwound, and is run again from its start once the answer has come. So it must make those calls
/// in the same order each time, and be safe to start again.
class Task {
 public:
  explicit Task(std::function<void()> work);
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  /// Cancels it, and waits until it has stopped.
  ~Task();

  /// It stops when it next reports its progress.
  void cancel();
  /// Only the desktop can wait for that.
  bool ended(std::chrono::milliseconds patience = {}) const;
  /// Once it has ended, throws what the work threw.
  void check();
  /// What it last reported.
  Progress progress() const;

  struct State;

 private:
  std::shared_ptr<State> state_;
};

/// For a long loop in a Task, which must find its place again if the work is run anew.
void give_way();

}  // namespace drought::platform
