#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "randomizers/core/progress.hpp"

namespace drought::platform {

/// Work that is kept out of the frames. On the desktop it has a thread of its own. A page has only
/// one thread, so there the work runs between frames, and must leave all that is slow to perform()
/// and read(). Where those would wait, the work is unwound, and is run again from its start once
/// the answer has come. So all work must keep to this contract:
/// - It owns all that it uses, and touches no screen and no profile.
/// - It is safe to start again, and makes the same calls in the same order each time.
/// - It catches only std::exception, never everything, so that it can be unwound.
/// The tests of the screens run every task in that way: see tests/game/screens/page_tasks.cpp.
class Task {
 public:
  explicit Task(std::function<void()> work);
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  /// Cancels the work, and waits until it has stopped.
  ~Task();

  /// The work stops when it next reports its progress.
  void cancel();
  /// Returns true once the work has ended. Only the desktop can wait for `patience`.
  bool ended(std::chrono::milliseconds patience = {}) const;
  /// Throws what the work threw, if anything. Call this only once it has ended.
  void check();
  /// Returns what the work last reported.
  Progress progress() const;

  struct State;

 private:
  std::shared_ptr<State> state_;
};

/// Lets a page draw a frame during a long loop in a Task. The work may be unwound here, so the loop
/// must be able to find its place again.
void give_way();

}  // namespace drought::platform
